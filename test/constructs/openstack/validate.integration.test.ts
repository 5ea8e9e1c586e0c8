import { DataResource, TerraformOutput, TerraformProvider, TerraformStack, TerraformVariable } from "cdktf";
import { NetworkingSecgroupRuleV2, OpenStackNetwork, OpenstackProvider } from "cdktf-kube-cluster";
import { newCluster } from "../../support/synth";
import { TerraformProject } from "../../support/terraform";

const project = new TerraformProject({ providers: ["openstack", "null", "local", "external"] });
afterAll(() => project.remove());

test("the real provider accepts a cluster that is spread over stacks and fed by variables", async () => {
  project.synth((app) => {
    const newStack = (id: string) => {
      const stack = new TerraformStack(app, id);
      new OpenstackProvider(stack, "openstack");
      return stack;
    };
    const team = newStack("team");
    const home = newStack("home");
    const existing = new OpenStackNetwork(newStack("shared"), "network", { name: "shared", externalNetwork: "public" });
    const text = new TerraformVariable(home, "text", { type: "string" }).stringValue;
    const cluster = newCluster(
      {
        highAvailability: true,
        etcd: { dedicated: true },
        ingress: true,
        bastion: true,
        sshKeys: [text],
        image: text,
        flavor: 'odd "${name}"',
        zones: ["az1", text],
        resources: { cpu: "64" },
        dns: { zone: "example.org" },
        cni: { type: "none" },
        deletionProtection: true,
        network: { existing, apiAllowedCidrs: [`${text}/32`], sshAllowedCidrs: [text] },
        replace: { servers: { "prod-etcd-1": "a", "prod-etcd-2": text } },
      },
      home,
    );
    cluster.addNodePool(team, { name: "web", count: 2, bootVolume: { sizeGiB: 20 } });
    for (const stack of [home, team]) {
      new DataResource(stack, "late", { dependsOn: [cluster.addGate(stack, "second")] });
      new TerraformOutput(stack, "status", { value: { ...cluster.status }, sensitive: true });
    }
  });
  for (const name of ["home", "team"]) {
    expect((await project.stack(name).validate()).stdout).toContain("The configuration is valid.");
  }
});

test("an OpenStack provider from the user's own bindings serves as well, aliased or not", async () => {
  class OwnProvider extends TerraformProvider {
    constructor(
      stack: TerraformStack,
      private readonly ownAlias?: string,
    ) {
      super(stack, ownAlias ?? "default", {
        terraformResourceType: "openstack",
        terraformProviderSource: "terraform-provider-openstack/openstack",
        terraformGeneratorMetadata: { providerName: "openstack", providerVersionConstraint: "~> 3.0" },
      });
    }

    override get alias() {
      return this.ownAlias;
    }

    override synthesizeAttributes() {
      return { alias: this.ownAlias };
    }
  }
  project.synth((app) => {
    const stack = new TerraformStack(app, "own");
    new OwnProvider(stack);
    const provider = new OwnProvider(stack, "other");
    const securityGroupId = newCluster({}, stack).securityGroups.nodes?.id ?? "";
    new NetworkingSecgroupRuleV2(stack, "rule", { securityGroupId, direction: "ingress", ethertype: "IPv4" });
    new OpenStackNetwork(stack, "elsewhere", { name: "elsewhere", externalNetwork: "public", provider });
  });
  expect((await project.stack().validate()).stdout).toContain("The configuration is valid.");
});
