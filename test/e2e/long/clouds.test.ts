// The options for clouds that differ, combined into a few deployments that run side by side.
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HelmProvider } from "@cdktf/provider-helm/lib/provider";
import { Release } from "@cdktf/provider-helm/lib/release";
import { TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import { OpenStackCluster, OpenStackNetwork, OpenStackNodePool, OpenstackProvider } from "cdktf-kube-cluster";
import { SecurityGroups } from "../../../constructs/openstack/security-groups";
import { ADDRESSES, BUSYBOX_IMAGE, PROXY_URL } from "../../../dev/lab";
import { METADATA_ADDRESS, MIRROR_URL } from "../../../dev/lab/constants";
import { statePath } from "../../../dev/lab/paths";
import { until } from "../../../dev/lab/until";
import { securityGroups } from "../../../lib/openstack/plan/security-rules";
import { checkOpenStackProps } from "../../../lib/openstack/plan/validation";
import { writeChart } from "../support/chart";
import { DISK, publishImage, serveDisk } from "../support/images";
import { LabApp, type Overrides, STACK } from "../support/lab-app";
import { answering, listen, type Port, read } from "../support/probes";

const SSH_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA test";
const SSH: Port[] = [{ protocol: "tcp", port: 22 }];
const CLIENT = `${ADDRESSES.client}/32`;
/** Another address of the outside namespace, which no allow-list names. */
const STRANGER = ADDRESSES.dns;

/** Has every character that cloud.conf, a shell or Terraform could misread. */
const SECRET = "a#b;c\"d'e\\f$g${h} %{i}";

type Fill = (stack: TerraformStack) => unknown;

/** One app in a project of its own. */
class Deployment {
  static readonly all: Deployment[] = [];
  readonly env: NodeJS.ProcessEnv = { TF_VAR_secret: SECRET };
  app!: LabApp;
  outputs: Record<string, string> = {};
  /** What the test made without Terraform, which destroy must leave. */
  given: string[] = [];
  ready!: Promise<void>;
  private ended?: Promise<{ changes: unknown; left: string[] }>;

  constructor(
    readonly name: string,
    /** Prepares the project, and gives the stack's contents. */
    private readonly prepare: (app: LabApp) => Fill | Promise<Fill>,
  ) {
    Deployment.all.push(this);
    beforeAll(() => this.ready);
    // Its plan and destroy overlap with the tests of the next deployment.
    afterAll(() => void this.end().catch(() => undefined));
  }

  start(): void {
    this.ready = (async () => {
      this.app = await LabApp.create(this.name, { env: this.env });
      // The provider keeps downloaded images there.
      this.env.HOME = this.app.terraform.directory;
      const fill = await this.prepare(this.app);
      this.given = await this.holdings();
      await this.apply(fill);
    })();
    this.ready.catch(() => undefined);
  }

  synth(fill: Fill) {
    const synthesized = this.app.terraform.synth((app) => {
      const stack = new TerraformStack(app, STACK);
      new OpenstackProvider(stack, "openstack");
      fill(stack);
    });
    return synthesized.stack();
  }

  async apply(fill: Fill): Promise<void> {
    const terraform = this.synth(fill);
    await terraform.apply();
    this.outputs = await terraform.outputs();
  }

  end() {
    return (this.ended ??= (async () => {
      await this.ready;
      const terraform = this.app.terraform.stack();
      const plan = await terraform.tryRun("plan", "-no-color", "-detailed-exitcode");
      await terraform.destroy();
      return { changes: plan.exitCode === 0 ? "none" : plan.output, left: await this.holdings() };
    })());
  }

  private async holdings(): Promise<string[]> {
    return (await this.app.project.inventory()).map(({ kind, name }) => `${kind} ${name}`).sort();
  }
}

function addCluster(stack: TerraformStack, app: LabApp, overrides: Overrides): OpenStackCluster {
  const cluster = new OpenStackCluster(stack, "cluster", app.props(overrides));
  const { address, endpoint, bastionAddress = "" } = cluster;
  for (const [name, value] of Object.entries({ address, endpoint, bastionAddress }))
    new TerraformOutput(stack, name, { value });
  return cluster;
}

async function createInNeutron({ project }: LabApp, kind: string, fields: object): Promise<string> {
  const path = `/v2.0/${kind.replace("_", "-")}s`;
  const reply = await project.request<Record<string, { id: string }>>("network", "POST", path, { [kind]: fields });
  return reply[kind]?.id ?? "";
}

/** The API's answer to a client at this address, or "" if it gives none. */
async function readyFrom({ app, outputs }: Deployment, source: string): Promise<string> {
  const args = ["-sk", "--max-time", "4", "--interface", source, `https://${outputs.address ?? ""}:6443/readyz`];
  return (await app.project.run("curl", args, { check: false })).stdout;
}

beforeAll(() => Deployment.all.forEach((deployment) => deployment.start()));

afterAll(async () => {
  await Promise.allSettled(Deployment.all.map((deployment) => deployment.end()));
  await Promise.all(Deployment.all.map(({ app }) => app.dispose()));
});

describe("amphora, in a company's cloud behind a proxy", () => {
  const known = { zone: "", ca: "" };
  let quietLog: Promise<string>;

  const deployment = new Deployment("company", async (app) => {
    const { project, lab } = app;
    await project.configure({ proxyOnly: true });
    known.zone = `${project.name}.example.org`;
    await project.request("dns", "POST", "/v2/zones", { name: `${known.zone}.`, email: "test@example.org" });
    const [user] = await read(await lab.admin(), "identity", `/users?name=${project.name}`);
    const { application_credential: given } = await project.request<Record<string, { id: string }>>(
      "identity",
      "POST",
      `/users/${user.id}/application_credentials`,
      { application_credential: { name: "given", secret: SECRET } },
    );
    const newCa = async (name: string) => {
      const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ca.key -subj /CN=${name}`;
      return (await project.run("openssl", args.split(" "), { cwd: app.terraform.directory })).stdout;
    };
    const another = await newCa("another");
    known.ca = await newCa("company");

    return (stack) =>
      addCluster(stack, app, {
        network: { externalNetwork: "public", dnsServers: [ADDRESSES.dns], apiAllowedCidrs: [CLIENT] },
        zones: ["az2"],
        nodePools: [{ name: "web", count: 1, zones: ["az1"] }],
        dns: { zone: known.zone },
        cloudProvider: {
          credential: {
            id: given?.id ?? "",
            secret: new TerraformVariable(stack, "secret", { sensitive: true }).stringValue,
          },
        },
        proxy: { url: PROXY_URL },
        mirrors: { ...lab.props.mirrors, images: { "registry.example": `${MIRROR_URL}/${project.name}/v2` } },
        ntpServers: ["time.example.org"],
        trustedCas: [another + known.ca],
        // The lab's nodes have Debian's program, which ignores new files in that folder. Flatcar's indexes them.
        files: [
          {
            path: "/opt/bin/update-ca-certificates",
            mode: 0o755,
            contents: "#!/bin/sh\nopenssl rehash /etc/ssl/certs\n",
          },
        ],
        apiServer: {
          extraSans: ["k8s.example.org", "192.0.2.7"],
          extraArgs: { "event-ttl": "2h" },
          oidc: { issuerUrl: "https://login.example.org", clientId: "kube", caCertificate: known.ca },
          auditLog: true,
        },
        kubelet: { extraArgs: { "max-pods": 42 } },
      });
  });

  beforeAll(async () => {
    const { app } = deployment;
    const script =
      "httpd -p 8080 -h /etc; echo before; until [ -e /tmp/followed ]; do sleep 1; done; sleep 55; echo after";
    const image = BUSYBOX_IMAGE.replace("docker.io", "registry.example");
    await app.kubectl(["run", "quiet", `--image=${image}`, "--restart=Never", "--", "sh", "-c", script]);
    await app.kubectl(["expose", "pod/quiet", "--type=LoadBalancer", "--port=80", "--target-port=8080"]);
    await app.kubectl(["wait", "pod/quiet", "--for=condition=Ready", "--timeout=2m"]);
    let following = false;
    // HTTP/2 sends pings, which would keep any load balancer's connection open.
    const options = {
      env: { DISABLE_HTTP2: "1" },
      check: false,
      onOutput: (text: string) => (following ||= text.includes("before")),
    };
    quietLog = app.kubectl(["logs", "-f", "quiet"], options).then(({ stdout }) => stdout);
    await until("the log's first line", 60_000, () => following);
    await app.kubectl(["exec", "quiet", "--", "touch", "/tmp/followed"]);
  });

  test("a Service of type LoadBalancer gets an address, through the given credential", async () => {
    const { app } = deployment;
    const address = await until("the Service's address", 120_000, async () => {
      return (await app.get("service/quiet")).status.loadBalancer.ingress?.[0].ip as string | undefined;
    });
    expect(await app.page(`http://${address}/hostname`)).toBe("quiet\n");
    const inventory = await app.project.inventory();
    expect(inventory.filter(({ kind }) => kind === "application_credential")).toMatchObject([{ name: "given" }]);
    expect(inventory.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^kube_service_test-.*_quiet$/));
  });

  test("a node reaches the lab's metadata service, and a pod on it does not", async () => {
    const { app } = deployment;
    const url = `http://${METADATA_ADDRESS}/openstack/latest/meta_data.json`;
    expect((await (await app.project.server("test-web-1")).exec("curl", ["-s", url])).stdout).toContain("test-web-1");
    const fromPod = (target: string) =>
      app.kubectl(["exec", "quiet", "--", "timeout", "4", "wget", "-qO-", target], { check: false });
    expect((await fromPod(`http://${ADDRESSES.api}:5000/v3`)).stdout).toContain("version");
    expect(await fromPod(url)).toMatchObject({ stdout: "", code: 143 });
  });

  test("downloads and the registry's mirror went through the proxy, and the cluster's own traffic did not", async () => {
    const { project } = deployment.app;
    const node = await project.server("test-web-1");
    expect((await node.exec("curl", ["-s", "--max-time", "3", MIRROR_URL], { check: false })).code).not.toBe(0);
    const log = readFileSync(statePath("cloud/log/proxy.log"), "utf8");
    expect(log).toContain(`${MIRROR_URL}/${project.name}/v2/library/busybox/manifests/`);
    expect(log).not.toMatch(/ (http:\/\/)?10\.\d+\.\d+\.\d+:/);
  });

  test("the endpoint is the Designate record, which the certificate names beside the extra SANs", async () => {
    const { app, outputs } = deployment;
    expect(outputs.endpoint).toBe(`https://api.test.${known.zone}:6443`);
    expect(readFileSync(app.kubeconfigPath, "utf8")).toContain(outputs.endpoint);
    const connect = ["s_client", "-connect", `api.test.${known.zone}:6443`];
    const names = new X509Certificate((await app.project.run("openssl", connect)).stdout).subjectAltName?.split(", ");
    expect(names).toEqual(
      expect.arrayContaining([`DNS:api.test.${known.zone}`, "DNS:k8s.example.org", "IP Address:192.0.2.7"]),
    );
  });

  test("the listener admits the allow-list alone", async () => {
    expect([await readyFrom(deployment, ADDRESSES.client), await readyFrom(deployment, STRANGER)]).toEqual(["ok", ""]);
  });

  test("the API server and the kubelets run with the given settings", async () => {
    const { app } = deployment;
    const { spec } = await app.get("pod/kube-apiserver-test-control-plane-1", "-n", "kube-system");
    const flags = ["--event-ttl=2h", "--oidc-issuer-url=https://login.example.org", "--oidc-client-id=kube"];
    expect(spec.containers[0].command).toEqual(expect.arrayContaining(flags));
    expect(await app.get("node/test-web-1")).toMatchObject({
      metadata: { labels: { "topology.kubernetes.io/zone": "az1" } },
      status: { capacity: { pods: "42" } },
    });
    const controlPlane = await app.project.server("test-control-plane-1");
    const query = 'select(.verb == "create" and .objectRef.name == "quiet") | .objectRef.resource';
    expect((await controlPlane.exec("jq", ["-r", query, "/var/log/kubernetes/audit.log"])).stdout).toContain(
      "services",
    );
  });

  test("nodes have the given resolver, time server and CA", async () => {
    const { project } = deployment.app;
    const node = await project.server("test-web-1");
    const [subnet] = await read(project, "network", "/v2.0/subnets?name=test");
    expect(subnet.dns_nameservers).toEqual([ADDRESSES.dns]);
    expect((await node.exec("systemd-analyze", ["cat-config", "systemd/timesyncd.conf"])).stdout).toContain(
      "NTP=time.example.org",
    );
    expect((await node.exec("openssl", ["verify"], { input: known.ca })).stdout).toContain("OK");
  });

  test("kubectl logs -f outlasts 55 silent seconds", async () => {
    expect(await quietLog).toBe("before\nafter\n");
  });
});

describe("each CNI's security group", () => {
  const TUNNELS = {
    canal: ["udp/8472"],
    calico: ["udp/4789"],
    flannel: ["udp/8472"],
    weavenet: ["tcp/6783", "udp/6783", "udp/6784"],
  };
  const PORTS = (["tcp", "udp"] as const).flatMap((protocol) =>
    [179, 2379, 4789, 6783, 6784, 6785, 8472].map((port) => ({ protocol, port })),
  );

  // The lab cannot run these CNIs, so two bare servers stand in for nodes.
  const deployment = new Deployment("tunnels", (app) => (stack) => {
    const { image, flavor } = app.lab.props;
    const cidr = "10.50.0.0/24";
    const network = new OpenStackNetwork(stack, "network", { ...app.lab.props.network, name: "tunnels", cidr });
    const userData = () => JSON.stringify({ ignition: { version: "3.3.0" } });
    new OpenStackNodePool(stack, "peers", { name: "peer", count: 2, image, flavor, network, userData });
    for (const type of Object.keys(TUNNELS)) {
      const spec = checkOpenStackProps(type, { ...app.props({ cloudProvider: false }), cni: { type } });
      const groups = new Map([...securityGroups(spec)].filter(([key]) => key === "nodes"));
      const { byKey } = new SecurityGroups(stack, type, { clusterName: type, subnetCidr: cidr, groups });
      new TerraformOutput(stack, `${type}-group`, { value: byKey.nodes?.id });
    }
  });

  beforeAll(async () => listen(await deployment.app.project.server("peer-2"), PORTS));

  test.each(Object.entries(TUNNELS))("%s passes %j between nodes, and no other port", async (type, open) => {
    const { project } = deployment.app;
    const [from, to] = [await project.server("peer-1"), await project.server("peer-2")];
    const port = { security_groups: [deployment.outputs[`${type}-group`]] };
    for (const { id } of await read(project, "network", "/v2.0/ports?name=peer-1&name=peer-2"))
      await project.request("network", "PUT", `/v2.0/ports/${id}`, { port });
    // It returns when the lab has taken up every change.
    await project.configure({});
    expect(await answering(from, to.address, PORTS)).toEqual(open);
  });
});

describe("servers and images, unbooted", () => {
  const known = { group: "", beta: "" };
  let site: Awaited<ReturnType<typeof serveDisk>> | undefined;
  const cluster =
    (app: LabApp, edgeCount: number): Fill =>
    (stack) =>
      addCluster(stack, app, {
        health: { enabled: false },
        image: "own-flatcar",
        zones: ["az3"],
        network: {
          externalNetwork: "public",
          sshAllowedCidrs: ["192.0.2.0/24"],
          // Out of order, and the variable repeats the subnet.
          apiAllowedCidrs: [CLIENT, new TerraformVariable(stack, "range", { default: "10.10.0.0/20" }).stringValue],
        },
        ingress: { pool: "edge" },
        etcd: { volume: { sizeGiB: 2 } },
        nodePools: [
          {
            name: "edge",
            count: edgeCount,
            flavor: "m1.small",
            image: { url: `${site?.url ?? ""}/${edgeCount}.img.gz` },
            zones: ["az1", "az2"],
            antiAffinity: "hard",
            securityGroupIds: [known.group],
          },
          { name: "data", count: 1, flavor: "m1.large", image: known.beta, bootVolume: { sizeGiB: 14 } },
        ],
      });

  const deployment = new Deployment("pools", async (app) => {
    const { project, lab } = app;
    await project.configure({ unbooted: true });
    await publishImage(lab, project, "own-flatcar");
    known.group = await createInNeutron(app, "security_group", { name: "extra" });
    known.beta = (await read(project, "image", "/v2/images?name=flatcar-beta"))[0].id;
    site = await serveDisk(project);
    return cluster(app, 1);
  });
  afterAll(() => site?.close());

  async function members(): Promise<string[]> {
    const { project } = deployment.app;
    const found = [];
    for (const pool of await read(project, "load-balancer", "/v2/lbaas/pools")) {
      for (const member of await read(project, "load-balancer", `/v2/lbaas/pools/${pool.id}/members`))
        found.push(`${pool.name} ${member.name}:${member.protocol_port}`);
    }
    return found.sort();
  }

  test("a pool grows with an image from a new URL: the ingress listeners follow, and no server is replaced", async () => {
    const before = await deployment.app.serverIds();
    const first = [
      "test-api test-control-plane-1:6443",
      "test-ingress-http test-edge-1:80",
      "test-ingress-https test-edge-1:443",
    ];
    expect(await members()).toEqual(first);
    await deployment.apply(cluster(deployment.app, 2));
    const second = ["test-ingress-http test-edge-2:80", "test-ingress-https test-edge-2:443"];
    expect(await members()).toEqual([...first, ...second].sort());
    expect(await deployment.app.serverIds()).toMatchObject(before);
  });

  test("each pool has its own flavor, image, zones and disk", async () => {
    const { project } = deployment.app;
    const images = await read(project, "image", "/v2/images");
    const nameIn = (list: { id: string; name: string }[], id?: string) => list.find((item) => item.id === id)?.name;
    const seen: Record<string, unknown> = {};
    for (const server of await read(project, "compute", "/servers/detail")) {
      const flavor = server.flavor.original_name;
      seen[server.name] = [flavor, nameIn(images, server.image.id), server["OS-EXT-AZ:availability_zone"]];
    }
    expect(seen).toEqual({
      "test-control-plane-1": ["m1.medium", "own-flatcar", "az3"],
      // Its image went with the first URL.
      "test-edge-1": ["m1.small", undefined, "az1"],
      "test-edge-2": ["m1.small", "test-edge", "az2"],
      "test-data-1": ["m1.large", undefined, "az3"],
    });
    expect(images).toContainEqual(expect.objectContaining({ name: "test-edge", size: DISK.length }));
    const volumes = await read(project, "volume", "/volumes/detail");
    const attached = { status: "in-use", availability_zone: "nova" };
    expect(volumes.sort((a: { size: number }, b: { size: number }) => a.size - b.size)).toMatchObject([
      { ...attached, size: 2, bootable: "false" },
      { ...attached, size: 14, bootable: "true", volume_image_metadata: { image_id: known.beta } },
    ]);
  });

  test("anti-affinity and the extra security group hold for their pool alone", async () => {
    const { project } = deployment.app;
    const ids = await deployment.app.serverIds();
    const [group, ...others] = await read(project, "compute", "/os-server-groups");
    expect([group.policy, others]).toEqual(["anti-affinity", []]);
    expect(group.members.sort()).toEqual([ids["test-edge-1"], ids["test-edge-2"]].sort());
    const ports = await read(project, "network", `/v2.0/ports?security_groups=${known.group}`);
    expect(ports.map(({ name }: { name: string }) => name).sort()).toEqual(["test-edge-1", "test-edge-2"]);
  });

  test("port 22 is open to the allow-list alone", async () => {
    const rules = await read(deployment.app.project, "network", "/v2.0/security-group-rules?port_range_min=22");
    expect(rules).toMatchObject([{ remote_ip_prefix: "192.0.2.0/24" }]);
  });

  test("a newer image under the same name leaves the plan empty, for another user and in a clean folder", async () => {
    const { lab, project, terraform } = deployment.app;
    const newer = await publishImage(lab, project, "own-flatcar");
    deployment.env.HOME = join(terraform.directory, "another-home");
    deployment.given = [...deployment.given, "image own-flatcar"].sort();
    const plan = await deployment.synth(cluster(deployment.app, 2)).plan();
    expect(plan.changes).toEqual([]);
    expect(plan.output).toContain(`[id=${newer}]`);
  });
});

describe("a private cluster without Octavia, behind a bastion", () => {
  const deployment = new Deployment("private", async (app) => {
    await app.project.configure({ routed: true });
    const allowed = { apiAllowedCidrs: [CLIENT], sshAllowedCidrs: [CLIENT] };
    return (stack) =>
      addCluster(stack, app, {
        network: { externalNetwork: "public", cidr: "10.51.0.0/24", floatingIp: false, ...allowed },
        loadBalancer: { provider: "none" },
        cloudProvider: { csi: false },
        sshKeys: [SSH_KEY],
        bastion: { flavor: "m1.small" },
      });
  });

  test("the API is at the control plane's own address, and only the bastion has a floating IP", async () => {
    const { app, outputs } = deployment;
    const { address } = await app.project.server("test-control-plane-1");
    expect(outputs.endpoint).toBe(`https://${address}:6443`);
    const exposed = (await app.project.inventory()).filter(({ kind }) => /floatingip|loadbalancer/.test(kind));
    expect(exposed).toMatchObject([{ kind: "floatingip", name: outputs.bastionAddress }]);
    expect([await readyFrom(deployment, ADDRESSES.client), await readyFrom(deployment, STRANGER)]).toEqual(["ok", ""]);
  });

  test("port 22 of a node is reached through the bastion, and not around it", async () => {
    const { project } = deployment.app;
    const [bastion, node] = [await project.server("test-bastion-1"), await project.server("test-control-plane-1")];
    await Promise.all([listen(bastion, SSH), listen(node, SSH)]);
    const reached = await Promise.all([
      answering(project, deployment.outputs.bastionAddress ?? "", SSH),
      answering(bastion, node.address, SSH),
      answering(project, node.address, SSH),
    ]);
    expect(reached).toEqual([["tcp/22"], ["tcp/22"], []]);
    for (const server of [bastion, node])
      expect((await server.exec("grep", ["-rh", "ssh-", "/home/core/.ssh"])).stdout).toContain(SSH_KEY);
  });
});

describe("OVN, an existing network without DHCP, and a CNI that a dependent installs", () => {
  const NODE_PORT = 30080;
  const deployment = new Deployment("ovn", async (app) => {
    const { project, lab } = app;
    const cidr = "10.52.0.0/24";
    const networkId = await createInNeutron(app, "network", { name: "given" });
    const subnetId = await createInNeutron(app, "subnet", {
      network_id: networkId,
      cidr,
      ip_version: 4,
      gateway_ip: "10.52.0.254",
      enable_dhcp: false,
      dns_nameservers: [ADDRESSES.dns],
    });
    const [external] = await read(project, "network", "/v2.0/networks?name=public");
    const routerId = await createInNeutron(app, "router", { external_gateway_info: { network_id: external.id } });
    await project.request("network", "PUT", `/v2.0/routers/${routerId}/add_router_interface`, { subnet_id: subnetId });
    const cni = readFileSync(join(__dirname, "../../../dev/lab/node/lab-cni.yaml"), "utf8");
    const chart = writeChart(app.terraform.directory, "cni", cni);

    return (stack) => {
      const cluster = addCluster(stack, app, {
        // The subnet is always admitted, and naming it must not repeat a rule.
        network: { existing: { networkId, subnetId }, dhcp: false, apiAllowedCidrs: [CLIENT, cidr] },
        loadBalancer: { provider: "ovn", listeners: [{ port: 80, targetPort: NODE_PORT }] },
        cni: { type: "none", ports: lab.props.cni.ports },
        // It finds its server through the config drive, which the lab does not have.
        cloudProvider: false,
        nodePools: [{ name: "web", count: 1 }],
      });
      new HelmProvider(stack, "helm", { kubernetes: cluster.connection });
      const installed = new Release(stack, "cni", { name: "cni", chart, wait: false });
      const waitFor = [{ kind: "DaemonSet", name: "lab-cni", namespace: "kube-system" }] as const;
      const networked = cluster.addGate(stack, "networked", { dependsOn: [installed], waitFor });
      new Release(stack, "hello", {
        provider: new HelmProvider(stack, "workloads", { alias: "workloads", kubernetes: networked.connection }),
        name: "hello",
        chart: join(__dirname, "../../../examples/quickstart/chart"),
        values: [JSON.stringify({ nodePort: NODE_PORT, replicas: 1 })],
      });
    };
  });

  test("the first gate opens, then the CNI is installed, then the second gate lets the workload in", async () => {
    const { app, outputs } = deployment;
    const steps = app.terraform.transcript.match(
      /^(helm_release\.\w+|null_resource\.\w*check_passed\w*)(?=: Creation comp)/gm,
    );
    expect(steps).toEqual([
      expect.stringContaining("cluster_fleet_gate"),
      "helm_release.cni",
      expect.stringContaining("networked"),
      "helm_release.hello",
    ]);
    expect(await app.page(`http://${outputs.address ?? ""}`)).toBe("Hello from test-web-1\n");
  });

  test("nodes have the subnet's gateway, resolver and MTU, and a static address", async () => {
    const node = await deployment.app.project.server("test-web-1");
    const script = "ip address show eth0; ip route show default; cat /run/systemd/resolve/resolv.conf";
    const { stdout } = await node.exec("sh", ["-c", script]);
    for (const part of [`inet ${node.address}/24`, "mtu 1450", "via 10.52.0.254 dev eth0 proto static", ADDRESSES.dns])
      expect(stdout).toContain(part);
    expect(await read(deployment.app.project, "compute", `/servers/${node.id}`)).toMatchObject({
      config_drive: "True",
    });
  });

  test("the allow-list is enforced on the members, since OVN has none", async () => {
    const { project } = deployment.app;
    const [listeners, pools] = await Promise.all(
      ["listeners", "pools"].map((kind) => read(project, "load-balancer", `/v2/lbaas/${kind}?name=test-api`)),
    );
    expect(listeners).toMatchObject([{ allowed_cidrs: null }]);
    expect(pools).toMatchObject([{ lb_algorithm: "SOURCE_IP_PORT" }]);
    expect([await readyFrom(deployment, ADDRESSES.client), await readyFrom(deployment, STRANGER)]).toEqual(["ok", ""]);
    const page = ["-s", "--interface", STRANGER, `http://${deployment.outputs.address ?? ""}`];
    expect((await project.run("curl", page)).stdout).toContain("Hello");
  });
});

test.each(Deployment.all)("$name plans empty, and its destroy leaves only what was given", async (deployment) => {
  expect(await deployment.end()).toEqual({ changes: "none", left: deployment.given });
});
