import { randomBytes } from "node:crypto";
import { Fn, TerraformVariable } from "cdktf";
import { ClusterHealthGate, KubernetesCluster, OpenStackLoadBalancer, OpenStackNodePool } from "cdktf-kube-cluster";
import { BARE, CONTROL_PLANE, WORKER } from "../../support/bare-cluster";
import { MINIMAL, newCluster, newStack, problemsOf, Synthesized } from "../../support/synth";

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGb1 me@host";
const lines = (build: () => unknown) => problemsOf(build).map(({ prop, message }) => `${prop}: ${message}`);
const faultsOf = (props: object) => lines(() => newCluster(props));
const faultyProps = (props: object) => problemsOf(() => newCluster(props)).map(({ prop }) => prop);
const newBare = (props: object, stack = newStack()) => new KubernetesCluster(stack, "bare", { ...BARE, ...props });
const network = (more: object) => ({ network: { ...MINIMAL.network, ...more } });
const pools = (...more: object[]) => ({ nodePools: more.map((pool) => ({ name: "web", count: 1, ...pool })) });
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

const withoutPortSecurity = (more: object = {}) => ({
  ...network({ existing: { networkId: "a", subnetId: "b" }, portSecurity: false, ...more }),
  loadBalancer: { provider: "ovn" },
});

describe("bad props", () => {
  test("are all reported together, by name", () => {
    const faults = faultsOf({
      name: "Prod_1",
      version: "1.12",
      nodepools: [],
      ...network({ cidr: "10.244.0.0/29" }),
      ...pools({}, {}, { name: "etcd" }),
      files: [{ path: "/opt/big", contents: randomBytes(75_000).toString("base64") }],
    });
    expect(faults).toEqual(
      expect.arrayContaining(
        matching(
          /^name: "Prod_1" is not a valid name/,
          /^version: "1.12" is not a supported version; use one of .*1\.34/,
          /^nodepools: is not a prop; did you mean nodePools\?/,
          /^network.cidr: "10.244.0.0\/29" overlaps network.podCidr/,
          /^network.cidr: .* too small for 4 nodes/,
          /^nodePools\[1\].name: "web" is also used by nodePools\[0\].name/,
          /^nodePools\[2\].name: "etcd" is the library's own/,
          /^files: .* would be \d{5,6} bytes .* 49149/,
        ),
      ),
    );
  });

  test.each([
    ["network.serviceCidr", network({ serviceCidr: "10.244.0.0/20" })],
    ["network.serviceCidr", network({ serviceCidr: "172.16.0.0/30" })],
    ["network.podCidr", { ...network({ podCidr: "172.16.0.0/23" }), ...pools({ count: 2 }) }],
    ["network.cidr", network({ cidr: "192.168.0.1/24" })],
    ["network.cidr", network({ cidr: "fd00::/64" })],
    ["network.externalNetwork", { network: {} }],
    ["network.externalNetwork", network({ externalNetwork: " " })],
    ["network.existing", network({ existing: "private" })],
    ["network.apiAllowedCidrs", network({ apiAllowedCidrs: [] })],
    ["network.dnsServers", network({ dhcp: false })],
    ["network.portSecurity", { ...network({ portSecurity: false }), loadBalancer: { provider: "ovn" } }],
    ["loadBalancer.provider", { ...withoutPortSecurity(), loadBalancer: {} }],
    ["network.apiAllowedCidrs", withoutPortSecurity({ apiAllowedCidrs: ["192.0.2.0/24"] })],
    ["network.sshAllowedCidrs", withoutPortSecurity({ sshAllowedCidrs: ["192.0.2.0/24"] })],
    ["nodePools[0].securityGroupIds", { ...withoutPortSecurity(), ...pools({ securityGroupIds: ["a"] }) }],
    ["controlPlane.securityGroupIds", { ...withoutPortSecurity(), controlPlane: { securityGroupIds: ["a"] } }],
    ["replace.credential", { cloudProvider: false, replace: { credential: 1 } }],
    ["nodePools[0].count", pools({ count: 1.5 })],
    ["nodePools[0].count", pools({ count: 1e9 })],
    ["nodePools[0].name", { name: "a".repeat(40), ...pools({ name: "b".repeat(30) }) }],
    ["nodePools", pools(...Array.from({ length: 64 }, (_, n) => ({ name: `p${n}`, count: 18 })))],
    ["nodePools", pools(...Array.from({ length: 65 }, (_, n) => ({ name: `p${n}` })))],
    ["version", { version: 1.34 }],
    ["version", { version: "1.34.99" }],
    ["sshKeys[0]", { sshKeys: [`${KEY}\n${KEY}`] }],
    ["files[0].path", { files: [{ path: "/etc/../usr/bin/x", contents: "" }] }],
    ["files[0].path", { files: [{ path: "/etc/kubernetes/pki/ca.key", contents: "" }] }],
    ["files", { files: ["/opt/a", "/opt/a/b"].map((path) => ({ path, contents: "" })) }],
    ["files", { files: [{ path: "/etc/systemd/system/kubelet.service", contents: "" }] }],
    ["units[0].contents", { units: [{ name: "a.service", contents: "[Service]\nExecStart=/bin/a\n  --flag\n" }] }],
    ["files[0].mode", { files: [{ path: "/opt/a", contents: "", mode: 644 }] }],
    ["files[0].contents", { files: [{ path: "/opt/a", contents: "x".repeat(2 ** 20 + 1) }] }],
    ["apiServer.extraSans[0]", { apiServer: { extraSans: ["fe80::1%eth0"] } }],
    ["loadBalancer.listeners[0].port", { loadBalancer: { listeners: [{ port: 6443 }] } }],
    ["highAvailability", { highAvailability: true, loadBalancer: { provider: "none" } }],
    ["controlPlane.count", { controlPlane: { count: 3 }, loadBalancer: { provider: "none" } }],
    ["controlPlane.count", { controlPlane: { count: 1 }, highAvailability: true }],
    ["controlPlane.count", { controlPlane: { count: 2 } }],
    ["controlPlane.count", { controlPlane: { count: 7 } }],
    ["etcd.serverUpdates", { etcd: { serverUpdates: "roll" } }],
    ["loadBalancer.flavorId", { loadBalancer: { provider: "ovn", flavorId: "large" } }],
    ["configDrive", { configDrive: false, ...network({ dhcp: false, dnsServers: ["192.0.2.53"] }) }],
    ["cloudProvider.roles", { cloudProvider: { roles: ["member"], credential: { id: "a", secret: Fn.file("b") } } }],
    ["timeouts.create", { timeouts: { create: "15" } }],
    ["resources.memory", { resources: { memory: "16GB" } }],
  ])("%s is the one prop blamed in case %#", (prop, props) => {
    expect(faultyProps(props)).toEqual([prop]);
  });

  test("keep their index when an earlier entry is faulty too", () => {
    expect(faultsOf(pools({ name: "A", count: -1 }, {}, {}))).toEqual(
      matching(/^nodePools\[0\]/, /^nodePools\[0\]/, /^nodePools\[2\].name: .* used by nodePools\[1\].name/),
    );
    const nodes = [
      { name: "A", role: "boss", address: "192.0.2.9" },
      CONTROL_PLANE,
      { ...WORKER, address: "10.96.0.5" },
    ];
    expect(problemsOf(() => newBare({ nodes })).map(({ prop }) => prop)).toEqual([
      "nodes[0].name",
      "nodes[0].role",
      "nodes[2].address",
    ]);
  });

  test("do not get a default blamed in their place", () => {
    expect(faultyProps(network({ podCidr: "pods", cidr: "10.244.0.0/24" }))).toEqual(["network.podCidr"]);
  });

  test.each([
    ["backup.keep", { backup: { keep: 0 }, restore: { id: 1, object: "a.db.gz.enc" } }],
    ["name", { name: "Prod", restore: { id: 1, node: "prod-control-plane-1" } }],
    ["highAvailability", { highAvailability: "yes", restore: { id: 1, node: "prod-control-plane-3" } }],
    ["mirrors.binaries", { version: "1.34.99", mirrors: { binaries: "mirror" } }],
    ["sshKeys[0]", { sshKeys: ["key"], bastion: true, ...network({ sshAllowedCidrs: ["192.0.2.0/24"] }) }],
  ])("such as %s cause no problem in a rule that reads them", (prop, props) => {
    expect(faultyProps(props)).toEqual([prop]);
  });

  test("in network do not get a node's address blamed for the default ranges", () => {
    const props = { network: { serviceCidr: "services" }, nodes: [{ ...CONTROL_PLANE, address: "10.96.0.5" }] };
    expect(problemsOf(() => newBare(props)).map(({ prop }) => prop)).toEqual(["network.serviceCidr"]);
  });

  test("of the only control plane do not make it count as missing", () => {
    const nodes = [{ ...CONTROL_PLANE, labels: "web" }];
    expect(problemsOf(() => newBare({ nodes })).map(({ prop }) => prop)).toEqual(["nodes[0].labels"]);
  });

  test("name the node whose payload is too large", () => {
    const files = [{ path: "/opt/big", contents: randomBytes(75_000).toString("base64") }];
    expect(faultsOf(pools({}, { name: "big", files }))).toEqual(matching(/node prod-big-1 would be \d+ bytes/));
  });

  test("of the wrong type get a message with the right type", () => {
    expect(faultsOf({ cni: "calico" })).toEqual([
      expect.stringContaining("give an object with keys from type, version"),
    ]);
    expect(faultsOf({ serverUpdates: true, hardening: 0 }).sort()).toEqual([
      'hardening: 0 has the wrong type; use "none", "cis"',
      'serverUpdates: true has the wrong type; use "manual", "roll"',
    ]);
    expect(faultsOf({ falvor: "large" })).toEqual(["falvor: is not a prop; did you mean flavor?"]);
    expect(faultsOf({ sshKeys: [7], maxUnavailable: true })).toEqual([
      "sshKeys[0]: 7 is a number; put it in quotes",
      "maxUnavailable: true has the wrong type; give number or string",
    ]);
  });

  test("may refer to themselves", () => {
    const config: Record<string, unknown> = {};
    config.self = config;
    expect(faultsOf({ kubelet: { config } })).toEqual(matching(/^kubelet.config.self: is past the limit/));
  });

  test("never echo a secret", () => {
    const pem = "-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2\n-----END OPENSSH PRIVATE KEY-----";
    const faults = faultsOf({
      sshKeys: [pem],
      trustedCas: [pem],
      proxy: { url: "http://me:hunter2@proxy.invalid" },
      mirrors: { binaries: "me:hunter2@mirror.invalid" },
      cloudProvider: { credential: { id: "id", secret: "hunter2" } },
      certificates: { authorities: { cluster: { certificate: "hunter2", key: "hunter2" } } },
      manifests: [{ name: "m", inline: "password: hunter2: [" }],
      password: "hunter2",
    });
    expect(faults).toHaveLength(9);
    expect(faults[0]).toMatch(/^sshKeys.*give the line in your .pub file/);
    expect(faults.join("\n")).not.toContain("hunter2");
    const kubeconfig = "users:\n- user: {token: hunter2";
    expect(lines(() => new ClusterHealthGate(newStack(), "gate", { kubeconfig }))).toEqual([
      expect.not.stringContaining("hunter2"),
    ]);
  });

  test("that name a pool or node that is never added fail the synth", () => {
    const cluster = newCluster({ ingress: { pool: "edge" }, replace: { servers: { "prod-web-9": "1" } } });
    expect(() => new Synthesized(cluster)).toThrow(
      /ingress.pool: "edge" is not a pool[^]*"prod-web-9" is no such node/,
    );
  });

  test("of the standalone constructs are reported by name too", () => {
    const build = { name: "x", network: "private" } as never;
    expect(lines(() => new OpenStackLoadBalancer(newStack(), "lb", build))).toEqual(matching(/^network: /));
    expect(problemsOf(() => new OpenStackNodePool(newStack(), "pool", build)).map(({ prop }) => prop)).toEqual(
      expect.arrayContaining(["network", "image", "flavor", "count", "userData"]),
    );
  });

  test("of access() cannot ask for an admin's rights", () => {
    expect(lines(() => newCluster().access({ user: "system:x", groups: ["system:masters"] }))).toEqual(
      matching(/^user: /, /^groups\[0\]: /),
    );
  });
});

describe("a Terraform variable", () => {
  test("is refused by prop name where synth must know the value", () => {
    const stack = newStack();
    const { stringValue, numberValue, listValue, booleanValue } = new TerraformVariable(stack, "v", {});
    const props = {
      name: `k8s-${stringValue}`,
      sshKeys: listValue,
      highAvailability: booleanValue,
      ...network({ cidr: stringValue }),
      ...pools({ count: numberValue, labels: { [stringValue]: "x" } }),
    };
    const faults = lines(() => newCluster(props, stack));
    expect(
      faults
        .map((line) => line.replace(": is a Terraform value, but it must be known at synth; give a literal", ""))
        .sort(),
    ).toEqual([
      "highAvailability",
      "name",
      "network.cidr",
      "nodePools[0].count",
      "nodePools[0].labels[...]",
      expect.stringMatching(/^sshKeys: is a whole Terraform list/),
    ]);
  });

  test("that is not typed as text gets the advice to use stringValue, and never to write a literal secret", () => {
    const stack = newStack();
    const secret = new TerraformVariable(stack, "v", {}).value;
    expect(
      lines(() => newCluster({ flavor: secret, cloudProvider: { credential: { id: "a", secret } } }, stack)),
    ).toEqual(matching(/^flavor: .*stringValue$/, /^cloudProvider.credential.secret: .*stringValue$/));
  });

  test("may be a part of a value elsewhere, and leaves no placeholder", () => {
    const stack = newStack();
    const { stringValue: text, numberValue: number } = new TerraformVariable(stack, "v", {});
    const props = {
      proxy: { url: `http://proxy.invalid:${number}`, noProxy: [text] },
      mirrors: { binaries: `https://${text}:${number}/x`, images: { "docker.io": `https://m.invalid:${number}` } },
      apiServer: { extraSans: [`2001:db8::${text}`], extraArgs: { v: number } },
      kubelet: { config: { maxPods: number } },
      ntpServers: [text],
      manifests: [{ name: "m", inline: `kind: ${text}` }],
    };
    newCluster({ ...props, image: text, flavor: text, ...network({ apiAllowedCidrs: [`${text}/32`] }) }, stack);
    newBare({ ...props, nodes: [{ ...CONTROL_PLANE, address: `192.0.2.${number}` }] }, stack).attach();
    const { text: configuration } = new Synthesized(stack);
    const documents = configuration.match(/eyJ[\w+/=]+/g)?.map((part) => Buffer.from(part, "base64").toString());
    expect(documents?.join()).toContain("proxy.invalid");
    expect(configuration + String(documents)).not.toMatch(/TfToken|\de\+29\d/);
  });
});

describe("good props", () => {
  test("mean the same in their ordinary spellings", () => {
    const plain = {
      version: "1.34.3",
      cni: { type: "canal" },
      sshKeys: [KEY, KEY],
      ...pools({ taints: [{ key: "a", value: "b", effect: "NoSchedule" }] }),
    };
    const loose = {
      version: "v1.34.3",
      cni: { type: "Canal" },
      sshKeys: [`${KEY}\n`, `${KEY}\r\n`],
      ...pools({ taints: ["a=b:NoSchedule"] }),
      dns: undefined,
    };
    expect(new Synthesized(newCluster(loose)).text).toBe(new Synthesized(newCluster(plain)).text);
  });

  test("are not changed, nor are bad ones", () => {
    for (const count of [1, -1]) {
      const props = { ...pools({ count, labels: { a: "b" } }), sshKeys: [`${KEY}\n`], ...network({}) };
      const before = JSON.stringify(props);
      problemsOf(() => new Synthesized(newCluster(props)));
      expect(JSON.stringify(props)).toBe(before);
    }
  });

  test("include the deprecated shared type, with a warning, but not the dedicated one", () => {
    expect(newCluster({ type: "shared" }).node.metadata.map(({ data }) => data)).toEqual(matching(/deprecated/));
    expect(faultsOf({ type: "dedicated" })).toEqual(matching(/CLUSTER_DEDICATED_UNSUPPORTED/));
  });
});
