import type { NodeModel } from "../../../lib/model/node";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import { managedNodes, nodeProps, SECRETS } from "../../support/cluster-model";

describe("a node config", () => {
  const nodes = nodeProps(3, 1);

  function configHashes(props: object, renewalPeriod = 0): Record<string, string | undefined> {
    const { model, nodes: all } = managedNodes(nodes, props, { renewalPeriod });
    const { files } = nodeConfigBuilder(model)(all[0] as NodeModel);
    const text = (name: string): string => files.find(({ path }) => path.endsWith(name))?.contents ?? "";
    const pods = `${text("/kubeadm.yaml")}${text("/etcd-pod.json")}`.matchAll(/STAMP","value":"([a-z-]+)-(\w+)"/g);
    const { stamps: units } = JSON.parse(text("/node.json")) as { stamps: object };
    return { ...units, ...Object.fromEntries([...pods].map(([, pod = "", hash]) => [pod, hash])) };
  }

  const KUBERNETES = ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet"];
  test.each<[string, object, number, string[]]>([
    ["a user's file", { files: [{ path: "/etc/a", contents: "a" }] }, 0, []],
    ["an image mirror", { mirrors: { images: { "docker.io": "https://mirror.example" } } }, 0, []],
    [
      "a label or a taint",
      { nodes: nodes.map((node) => ({ ...node, labels: { a: "b" }, taints: ["a:NoSchedule"] })) },
      0,
      [],
    ],
    ["a kubelet setting", { kubelet: { config: { maxPods: 50 } } }, 0, ["kubelet"]],
    ["an audit policy", { apiServer: { auditLog: true } }, 0, ["kube-apiserver"]],
    ["a proxy", { proxy: { url: "http://proxy.example" } }, 0, ["containerd", "kube-apiserver"]],
    ["a version", { version: "1.35.0" }, 0, KUBERNETES],
    ["a renewal", {}, 1, ["etcd", ...KUBERNETES]],
  ])("restarts only what %s concerns", (_name, props, renewalPeriod, restarted) => {
    const [before, after] = [configHashes({}), configHashes(props, renewalPeriod)];
    expect(
      Object.keys(after)
        .filter((name) => after[name] !== before[name])
        .sort(),
    ).toEqual(restarted);
  });

  /** `change` edits the settings after their check, as Terraform does when it fills in a variable. */
  function configOf(props: object, change = (json: string) => json) {
    const { model, nodes: all } = managedNodes(nodes, props);
    const { files, units } = nodeConfigBuilder(JSON.parse(change(JSON.stringify(model))))(all[0] as NodeModel);
    return { units, text: (name: string) => files.find(({ path }) => path.endsWith(name))?.contents };
  }

  test("restarts the API server when a file that its flags name changes", () => {
    const withFile = (contents: string) =>
      configHashes({
        files: [{ path: "/etc/a", contents }],
        apiServer: { extraArgs: { "tracing-config-file": "/etc/a" } },
      });
    expect(withFile("b")).toEqual({
      ...withFile("a"),
      "kube-apiserver": expect.not.stringMatching(`${withFile("a")["kube-apiserver"]}`),
    });
  });

  test("has text where Terraform supplied a number or a boolean", () => {
    const props = {
      files: [{ path: "/etc/a", contents: "NUMBER" }],
      apiServer: { extraArgs: { v: "NUMBER", profiling: "BOOLEAN" } },
      storageClasses: [{ name: "a", provisioner: "a.invalid", parameters: { replicas: "NUMBER" } }],
    };
    const { text } = configOf(props, (json) => json.replaceAll('"NUMBER"', "3").replaceAll('"BOOLEAN"', "false"));
    expect(text("/etc/a")).toBe("3");
    expect(text("/kubeadm.yaml")).toContain('{"name":"v","value":"3"},{"name":"profiling","value":"false"}');
    expect(text("/plan.json")).toContain('"parameters":{"replicas":"3"}');
  });

  test("sends the login of an image mirror as a header", () => {
    const mirrors = { images: { "docker.io": "https://LOGIN@mirror.invalid:5000/v2/hub/" } };
    expect(configOf({ mirrors }, (json) => json.replace("LOGIN", "robot$hub:p%40ss")).text("/hosts.toml")).toBe(`\
[host."https://mirror.invalid:5000/v2/hub"]
capabilities = ["pull", "resolve"]
override_path = true
[host."https://mirror.invalid:5000/v2/hub".header]
Authorization = "Basic ${btoa("robot$hub:p@ss")}"
`);
  });

  test("enables a unit whose [Install] is indented, and repeats a kubelet's flag", () => {
    const { units } = configOf({
      units: [{ name: "a.service", contents: "\n  [Service]\n  [Install]\n  WantedBy=multi-user.target\n" }],
      kubelet: { extraArgs: { "feature-gates": ["B=true", "A=true"] } },
    });
    expect(units.find(({ name }) => name === "a.service")?.enabled).toBe(true);
    expect(units.find(({ name }) => name === "kubelet.service")?.contents).toContain(
      '"--feature-gates=B=true" "--feature-gates=A=true"',
    );
  });

  test("gives a worker a key of its own, and no secret of the cluster", () => {
    const { model, nodes: all } = managedNodes(nodeProps(1, 2));
    const [first, second] = all
      .slice(1)
      .map((node) => nodeConfigBuilder(model)(node).files.filter(({ path }) => path.endsWith(".key")));
    expect(first?.map(({ path }) => path.split("/").at(-1)).sort()).toEqual([
      "file-set.key",
      "kubelet-client.key",
      "kubelet.key",
    ]);
    const shared = [...Object.values(SECRETS), ...(second ?? []).map(({ contents }) => contents)];
    expect(first?.filter(({ contents }) => shared.some((secret) => contents.includes(secret)))).toEqual([]);
  });
});
