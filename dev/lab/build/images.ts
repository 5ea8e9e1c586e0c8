import { join } from "node:path";
import { kubernetesBinaries, run, tool } from "../../tools";
import { installPackage } from "../../tools/package";
import { conda } from "../../tools/package-managers";
import { BUSYBOX_IMAGE, KUBERNETES_VERSIONS } from "../constants";
import { source } from "../paths";

/** A container image: a layer of busybox and glibc, and one with these files. */
export interface Image {
  readonly tags: readonly string[];
  readonly entrypoint?: readonly string[];
  /** Programs of the host, by their path in the image. */
  readonly files?: Readonly<Record<string, string>>;
  /** Programs, or folders of plug-ins, in the node's Debian root. They come with the libraries that they load. */
  readonly debian?: readonly string[];
}

const ETCD_PROGRAMS = ["etcd", "etcdctl", "etcdutl"] as const;
const IPTABLES = ["iptables", "ip6tables"].flatMap((name) => [name, `${name}-save`, `${name}-restore`]);
// containerd chooses the sandbox image, not kubeadm.
const PAUSE_TAGS = ["3.8", "3.10", "3.10.1"].map((tag) => `registry.k8s.io/pause:${tag}`);

/** Whatever their real versions, etcd and CoreDNS get the tags that kubeadm asks for. */
export async function kubernetesImages(nodeRoot: Promise<string>): Promise<Image[]> {
  const [releases, etcd, coredns, root] = await Promise.all([
    Promise.all(KUBERNETES_VERSIONS.map(release)),
    Promise.all(ETCD_PROGRAMS.map(async (name) => [`/usr/local/bin/${name}`, await tool(name)] as const)),
    corednsProgram(),
    nodeRoot,
  ]);
  const tags = (part: string): string[] => releases.flatMap(({ tags }) => tags.filter((tag) => tag.includes(part)));
  const debianEtcd = ETCD_PROGRAMS.map(
    (name) => [`/usr/local/bin/${name}`, join(root, "unpacked/usr/bin", name)] as const,
  );
  return [
    { tags: PAUSE_TAGS, entrypoint: ["/pause"], files: { "/pause": source("node/images/pause.sh") } },
    { tags: [BUSYBOX_IMAGE] },
    // Nodes ask for a later 3.5 than kubeadm does.
    {
      tags: [...tags("/etcd:3.5."), "registry.k8s.io/etcd:3.5.26-0", "registry.k8s.io/etcd:3.5.32-0"],
      files: Object.fromEntries(debianEtcd),
    },
    { tags: [...tags("/etcd:3.6."), "registry.k8s.io/etcd:3.6.11-0"], files: Object.fromEntries(etcd) },
    {
      tags: tags("/coredns:"),
      entrypoint: ["/start"],
      files: { "/start": source("node/images/coredns.sh"), "/coredns": coredns },
    },
    {
      tags: ["lab.example/cni:1"],
      entrypoint: ["/bin/dash", "/start"],
      files: { "/start": source("node/images/cni.sh") },
      // Not busybox's shell, which would prefer its own `ip`.
      debian: ["/bin/dash", "/usr/bin/curl", "/usr/bin/jq", "/usr/sbin/ip", "/usr/sbin/bridge", "/usr/sbin/nft"],
    },
    ...releases.flatMap(({ version, bin }) => componentImages(version, bin)),
  ];
}

function componentImages(version: string, bin: string): Image[] {
  return [
    ...["kube-apiserver", "kube-controller-manager", "kube-scheduler"].map((name) => ({
      tags: [`registry.k8s.io/${name}:v${version}`],
      files: { [`/usr/local/bin/${name}`]: join(bin, name) },
    })),
    {
      tags: [`registry.k8s.io/kube-proxy:v${version}`],
      files: {
        "/usr/local/bin/kube-proxy": source("node/images/kube-proxy.sh"),
        "/usr/libexec/kube-proxy": join(bin, "kube-proxy"),
      },
      debian: [
        ...[...IPTABLES, "nft", "conntrack"].map((name) => `/usr/sbin/${name}`),
        "/usr/lib/x86_64-linux-gnu/xtables",
      ],
    },
  ];
}

async function release(version: string): Promise<{ version: string; bin: string; tags: string[] }> {
  const bin = await kubernetesBinaries(version);
  const list = ["config", "images", "list", "--kubernetes-version", `v${version}`];
  const { stdout } = await run("unshare", ["--net", join(bin, "kubeadm"), ...list]);
  return { version, bin, tags: stdout.trim().split("\n") };
}

async function corednsProgram(): Promise<string> {
  const advice = "Put micromamba on PATH: CoreDNS comes from conda-forge.";
  return join(
    await installPackage({ id: "coredns-1.8.4", sources: [conda(["coredns=1.8.4"])], advice }),
    "bin/coredns",
  );
}
