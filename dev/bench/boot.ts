import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCRIPT_DIR, VOLUME_PLUGIN_DIR } from "../../lib/node/layout";
import { LabApp, type Overrides } from "../../test/e2e/support/lab-app";
import type { Server } from "../lab";
import { type Cost, costOf, serversCpuMs, withHalfTheCpu } from "./cpu";
import { atMost, type Figures, median, seconds } from "./figures";

const CONTROL_PLANES = [1, 2, 3].map((ordinal) => `test-control-plane-${ordinal}`);
const WORKERS = [1, 2].map((ordinal) => `test-pool-${ordinal}`);
const ROUNDS = 3;
const STEP_MS = 360_000;
const TOKEN = "abcdef.0123456789abcdef";
const CERTIFICATE_KEY = "0123456789abcdef".repeat(4);

interface BootCost extends Cost {
  readonly serversCpuMs: number;
}

const override = (name: string, command: string): NonNullable<Overrides["units"]>[number] => ({
  name,
  dropins: [{ name: "bench.conf", contents: `[Service]\nExecStart=\nExecStart=${command}\n` }],
});

/** The same servers, whose payload only prepares them. */
const FOR_KUBEADM: Overrides = {
  files: [{ path: "/opt/kubeadm-node.sh", contents: readFileSync(join(__dirname, "kubeadm-node.sh"), "utf8") }],
  units: [
    override("kube-cluster.service", `/usr/bin/bash /opt/kubeadm-node.sh ${SCRIPT_DIR}`),
    override("kube-cluster-agent.service", "/usr/bin/true"),
  ],
};

async function shell(server: Server, script: string, input?: string): Promise<string> {
  const prepared = "PATH=/opt/bin:$PATH; until [ -e /run/kube-cluster/prepared ]; do sleep 0.2; done";
  return (await server.exec("bash", ["-ec", `${prepared}\n${script}`], { input, timeoutMs: STEP_MS })).stdout;
}

/** kubeadm's defaults, but for the plug-in folder, which would lie in the read-only /usr. */
function kubeadmConfiguration(kubernetesVersion: string, address: string): string {
  const apiVersion = "kubeadm.k8s.io/v1beta4";
  const documents = [
    { apiVersion, kind: "InitConfiguration", bootstrapTokens: [{ token: TOKEN }], certificateKey: CERTIFICATE_KEY },
    {
      apiVersion,
      kind: "ClusterConfiguration",
      kubernetesVersion,
      controlPlaneEndpoint: `${address}:6443`,
      networking: { podSubnet: "10.244.0.0/16" },
      controllerManager: { extraArgs: [{ name: "flex-volume-plugin-dir", value: VOLUME_PLUGIN_DIR }] },
    },
    { apiVersion: "kubelet.config.k8s.io/v1beta1", kind: "KubeletConfiguration", volumePluginDir: VOLUME_PLUGIN_DIR },
  ];
  return documents.map((document) => JSON.stringify(document)).join("\n---\n");
}

/** `kubeadm init`, the CNI, the other control planes in turn, and then the workers together. */
async function runKubeadm(app: LabApp, address: string): Promise<void> {
  const server = (name: string): Promise<Server> => app.project.server(name);
  const [firstName = "", ...otherNames] = CONTROL_PLANES;
  const first = await server(firstName);
  const init =
    "cat >/root/kubeadm.yaml; kubeadm init --config /root/kubeadm.yaml --skip-phases preflight --upload-certs";
  await shell(first, init, kubeadmConfiguration(app.lab.props.version, address));
  const cni = readFileSync(join(__dirname, "../lab/node/lab-cni.yaml"), "utf8");
  const admin = "/etc/kubernetes/admin.conf";
  writeFileSync(
    app.kubeconfigPath,
    await shell(first, `kubectl --kubeconfig ${admin} apply -f - >&2; cat ${admin}`, cni),
  );
  const joinCommand = `kubeadm join ${address}:6443 --token ${TOKEN} --skip-phases preflight --discovery-token-unsafe-skip-ca-verification`;
  for (const name of otherNames)
    await shell(await server(name), `${joinCommand} --control-plane --certificate-key ${CERTIFICATE_KEY}`);
  await Promise.all(WORKERS.map(async (name) => shell(await server(name), joinCommand)));
}

/** From the moment that all five servers get power until the same health check passes. */
async function powerOnToHealthy(more: Overrides, bootstrap?: typeof runKubeadm): Promise<BootCost> {
  const app = await LabApp.create("bench-boot");
  try {
    await app.project.configure({ unbooted: true });
    const stack = app.synth({
      highAvailability: true,
      cloudProvider: false,
      health: { enabled: false },
      nodePools: [{ name: "pool", count: WORKERS.length }],
      ...more,
    });
    await stack.apply();
    const { address } = await stack.outputs<{ address: string }>();
    const before = serversCpuMs();
    const cost = await costOf(async () => {
      await app.project.configure({ unbooted: false });
      await bootstrap?.(app, address);
      const nodes = [
        "--control-plane-nodes",
        CONTROL_PLANES.join(),
        "--worker-nodes",
        WORKERS.join(),
        "--timeout",
        "6m",
      ];
      const { code, output } = await app.program("health", ...nodes, "--wait-for", "daemonset/kube-system/lab-cni");
      if (code !== 0) throw new Error(output);
    });
    return { ...cost, serversCpuMs: serversCpuMs() - before };
  } finally {
    await app.dispose();
  }
}

async function compare(target: number): Promise<Figures> {
  const [ours, theirs]: [BootCost[], BootCost[]] = [[], []];
  while (ours.length < ROUNDS) {
    ours.push(await powerOnToHealthy({}));
    theirs.push(await powerOnToHealthy(FOR_KUBEADM, runKubeadm));
  }
  const medianOf = (rounds: BootCost[], key: keyof BootCost): number => median(rounds.map((round) => round[key]));
  const row = (name: string, rounds: BootCost[]): string[] => [
    name,
    seconds(medianOf(rounds, "ms")),
    seconds(medianOf(rounds, "cpuMs")),
    seconds(medianOf(rounds, "serversCpuMs")),
    rounds.map(({ ms }) => seconds(ms)).join(", "),
  ];
  return {
    rows: [
      ["", "power-on to healthy", "CPU", "of that, the servers", "rounds"],
      row("this library", ours),
      row("kubeadm init and joins", theirs),
    ],
    targets: [atMost("share of kubeadm's time", medianOf(ours, "ms") / medianOf(theirs, "ms"), target)],
  };
}

/** Three control planes and two workers, against kubeadm's own procedure on the same servers. */
export function measureBoot(): Promise<Figures> {
  return compare(0.45);
}

export async function measureBootWithHalfTheCpu(): Promise<Figures> {
  // The lab makes its cgroup when the first server boots.
  await powerOnToHealthy({});
  return withHalfTheCpu(() => compare(0.6));
}
