// Cilium's real agent, operator and chart, with and without kube-proxy. Each cluster has a pod on each of its two nodes.
import { readFileSync } from "node:fs";
import type { RunResult } from "../../../dev/lab";
import { METADATA_ADDRESS } from "../../../dev/lab/constants";
import { until } from "../../../dev/lab/until";
import { busyboxPod, create } from "../support/claims";
import { LabApp, type Overrides } from "../support/lab-app";

const [CONTROL_PLANE, WORKER] = ["test-control-plane-1", "test-web-1"];
const [NODE_PORT, HOST_PORT] = [30080, 8081];
const LARGE_BYTES = 2_000_000;
const TIMED_OUT = 143;
const BUILD_MS = 60 * 60_000;
const DEPLOY_MS = 25 * 60_000;

/** The settings that the agent tries to change, and that the lab's nodes share with the host. */
const hostSettings = (): string[] =>
  ["kernel/unprivileged_bpf_disabled", "kernel/timer_migration", "net/core/bpf_jit_enable"].map((name) =>
    readFileSync(`/proc/sys/${name}`, "utf8"),
  );

const SERVE = `cd /tmp; echo hello >index.html; head -c ${LARGE_BYTES} /dev/zero >large; exec httpd -f -p 80`;
const WORKLOADS = [
  busyboxPod("server", { node: WORKER, script: SERVE, ports: [{ containerPort: 80, hostPort: HOST_PORT }] }),
  busyboxPod("friend", { node: CONTROL_PLANE }),
  busyboxPod("stranger", { node: CONTROL_PLANE }),
  {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "server" },
    spec: { type: "NodePort", selector: { app: "server" }, ports: [{ port: 80, nodePort: NODE_PORT }] },
  },
];
const ONLY_FRIENDS = {
  apiVersion: "networking.k8s.io/v1",
  kind: "NetworkPolicy",
  metadata: { name: "only-friends" },
  spec: {
    podSelector: { matchLabels: { app: "server" } },
    ingress: [{ from: [{ podSelector: { matchLabels: { app: "friend" } } }] }],
  },
};
const SERVICE_URL = "http://server.default.svc.cluster.local";
const METADATA_URL = `http://${METADATA_ADDRESS}/openstack`;

describe.each([false, true])("Cilium with kubeProxy: %s", (kubeProxy) => {
  const settingsBefore = hostSettings();
  let app: LabApp, props: Overrides;

  const inPod = (name: string, script: string): Promise<RunResult> =>
    app.kubectl(["exec", name, "--", "sh", "-c", script], { check: false });
  const fetchFrom = async (name: string, url: string): Promise<string> =>
    (await inPod(name, `timeout 5 wget -qO- ${url}`)).output;
  // A refusal, a failed lookup or a missing pod would end sooner, and with another code.
  const isDropped = async (name: string, url: string): Promise<boolean> =>
    (await inPod(name, `timeout 5 wget -qO- ${url}`)).code === TIMED_OUT;
  const reaches = (name: string, url: string): Promise<boolean> =>
    until(`${name} to reach ${url}`, 300_000, async () => (await fetchFrom(name, url)) === "hello\n");
  // The limit is on a pod's route, which busybox does not show.
  const mtuOf = async (name: string): Promise<number> => {
    const { spec, status } = await app.get("pod", name);
    const each = `ip -n "$space" -o address | grep -qF " ${status.podIP}/" && ip -n "$space" route show default`;
    const script = `for space in $(ls /run/netns); do ${each}; done; true`;
    const { stdout } = await (await app.project.server(spec.nodeName)).exec("sh", ["-c", script]);
    return Number(/mtu (\d+)/.exec(stdout)?.[1]);
  };
  const serverUrl = async (): Promise<string> => `http://${(await app.get("pod", "server")).status.podIP}`;

  beforeAll(async () => {
    app = await LabApp.create("cilium");
    const lab = await app.lab.add("cilium");
    const listeners = [NODE_PORT, HOST_PORT].map((port) => ({ port, targetPort: port, pool: "web" }));
    props = {
      ...lab,
      cni: { type: "cilium", kubeProxy },
      // The cloud's add-ons are slow to start, and only without kube-proxy do they depend on Cilium to reach the API.
      ...(kubeProxy && { cloudProvider: false }),
      nodePools: [{ name: "web", count: 1 }],
      loadBalancer: { listeners },
      timeouts: { create: "20m", update: "15m", delete: "5m" },
    };
  }, BUILD_MS);
  afterAll(() => app.dispose());

  test(
    "passes the gate, and starts pods",
    async () => {
      await app.synth(props).apply();
      const { items } = await app.get("-n", "kube-system", "daemonsets");
      const names = items.map(({ metadata }: { metadata: { name: string } }) => metadata.name);
      expect(names).toContain("cilium");
      expect(names.includes("kube-proxy")).toBe(kubeProxy);
      await create(app, ...WORKLOADS);
      await app.kubectl(["wait", "--for=condition=Ready", "--timeout=300s", "pods", "--all"]);
    },
    DEPLOY_MS,
  );

  test("carries full packets between nodes, through the security groups", async () => {
    const url = await serverUrl();
    await reaches("friend", url);
    expect((await inPod("friend", `timeout 60 wget -qO- ${url}/large | wc -c`)).stdout.trim()).toBe(`${LARGE_BYTES}`);
    expect(await mtuOf("server")).toBe(1400);
    // With its headers, this fills a packet.
    expect((await inPod("friend", `ping -c 1 -s 1372 ${new URL(url).host}`)).code).toBe(0);
  });

  test("serves a Service by its name, a node port and a host port", async () => {
    await reaches("friend", SERVICE_URL);
    const { address } = await app.terraform.stack().outputs<{ address: string }>();
    for (const port of [NODE_PORT, HOST_PORT]) expect(await app.page(`http://${address}:${port}`)).toBe("hello\n");
    const rules = (await (await app.project.server(CONTROL_PLANE)).exec("iptables-save")).stdout;
    expect(rules.includes((await app.get("service", "server")).spec.clusterIP)).toBe(kubeProxy);
  });

  if (!kubeProxy) {
    test("serves a Service behind a load balancer that the cloud controller made", async () => {
      await app.kubectl(["expose", "pod", "server", "--name=public", "--port=80", "--type=LoadBalancer"]);
      const address = await until<string>(
        "an address",
        300_000,
        async () => (await app.get("service", "public")).status.loadBalancer.ingress?.[0].ip,
        2000,
      );
      expect(await app.page(`http://${address}`)).toBe("hello\n");
    });
  }

  test("enforces a NetworkPolicy until it is deleted", async () => {
    const url = await serverUrl();
    await reaches("stranger", url);
    await create(app, ONLY_FRIENDS);
    await until("the policy to apply", 60_000, () => isDropped("stranger", url));
    for (const target of [url, SERVICE_URL]) {
      expect(await isDropped("stranger", target)).toBe(true);
      expect(await fetchFrom("friend", target)).toBe("hello\n");
    }
    await app.kubectl(["delete", "networkpolicy", ONLY_FRIENDS.metadata.name]);
    await reaches("stranger", url);
  });

  test("keeps pods from the lab's metadata service, by the node's own rule", async () => {
    for (const name of ["friend", "server"]) expect(await isDropped(name, METADATA_URL)).toBe(true);
    // Without the rule the same request is answered, so nothing else was in its way.
    const worker = await app.project.server(WORKER);
    const rule = (await worker.exec("nft", ["list", "table", "ip", "kube-cluster"])).stdout;
    await worker.exec("nft", ["delete", "table", "ip", "kube-cluster"]);
    const answer = await fetchFrom("server", METADATA_URL);
    await worker.exec("nft", ["-f", "-"], { input: rule });
    expect(answer).toBe("latest\n");
  });

  test("refuses a change of kubeProxy", async () => {
    const stack = app.synth({ ...props, cni: { type: "cilium", kubeProxy: !kubeProxy } });
    const { exitCode, output } = await stack.tryRun("plan", "-no-color", "-refresh=false");
    expect(exitCode).toBe(1);
    expect(output.replace(/\s+/g, " ")).toContain(`cni.kubeProxy cannot change from ${kubeProxy} to ${!kubeProxy}`);
  });

  test(
    "takes a lower MTU while it runs",
    async () => {
      await app.synth({ ...props, cni: { type: "cilium", kubeProxy, mtu: 1300 } }).apply();
      for (const name of ["friend", "server"]) {
        await until(`${name} to get the MTU`, 120_000, async () => (await mtuOf(name)) === 1300);
      }
      const worker = await app.project.server(WORKER);
      await until("the node's route to get the MTU", 120_000, async () =>
        (await worker.exec("ip", ["route", "show", "dev", "cilium_host"])).stdout.includes("mtu 1300"),
      );
      await reaches("friend", SERVICE_URL);
    },
    DEPLOY_MS,
  );

  test(
    "comes back after both nodes lose power",
    async () => {
      const servers = await Promise.all([CONTROL_PLANE, WORKER].map((name) => app.project.server(name)));
      await Promise.all(servers.map((server) => server.powerOff()));
      await Promise.all(servers.map((server) => server.powerOn()));
      await until("the Service", 900_000, async () => (await fetchFrom("friend", SERVICE_URL)) === "hello\n");
      expect(await isDropped("server", METADATA_URL)).toBe(true);
    },
    DEPLOY_MS,
  );

  test("leaves nothing in the cloud after a destroy, and has not changed the host's kernel settings", async () => {
    await app.terraform.stack().destroy();
    expect(await app.project.inventory()).toEqual([]);
    expect(hostSettings()).toEqual(settingsBefore);
  });
});
