import { dirname, join } from "node:path";
import { kubernetesBinaries, run, tool } from "../../tools";
import { ETCD_PROGRAMS } from "../../tools/etcd";
import { BUSYBOX_IMAGE, KUBERNETES_VERSIONS } from "../constants";
import { source } from "../paths";
import type { Image } from "./layers";

export const IPTABLES = [
  ...["iptables", "ip6tables"].flatMap((name) => ["", "-save", "-restore"].map((verb) => `/usr/sbin/${name}${verb}`)),
  "/usr/lib/x86_64-linux-gnu/xtables",
];
// containerd chooses the sandbox image, not kubeadm.
const PAUSE_TAGS = ["3.8", "3.10", "3.10.1", "3.10.2"].map((tag) => `registry.k8s.io/pause:${tag}`);

/** Whatever their real versions, etcd and CoreDNS get the tags that kubeadm, or a node of any release, asks for. */
export async function kubernetesImages(nodeRoot: Promise<string>, coredns: Promise<string>): Promise<Image[]> {
  const [releases, etcd, root] = await Promise.all([
    Promise.all(KUBERNETES_VERSIONS.map((version) => releaseImages(version, coredns))),
    tool("etcd"),
    nodeRoot,
  ]);
  return [
    { tags: PAUSE_TAGS, entrypoint: ["/pause"], files: { "/pause": source("node/images/pause.sh") } },
    { tags: [BUSYBOX_IMAGE] },
    etcdImage(["3.5.26-0", "3.5.32-0"], (name) => join(root, "unpacked/usr/bin", name)),
    etcdImage(["3.6.5-0", "3.6.11-0"], (name) => join(dirname(etcd), name)),
    {
      tags: ["lab.example/cni:1"],
      entrypoint: ["/bin/dash", "/start"],
      files: { "/start": source("node/images/cni.sh") },
      // Not busybox's shell, which would prefer its own `ip`.
      debian: ["/bin/dash", "/usr/bin/curl", "/usr/bin/jq", "/usr/sbin/ip", "/usr/sbin/bridge", "/usr/sbin/nft"],
    },
    ...releases.flat(),
  ];
}

export function etcdImage(tags: readonly string[], pathOf: (program: string) => string): Image {
  return {
    tags: tags.map((tag) => `registry.k8s.io/etcd:${tag}`),
    files: Object.fromEntries(ETCD_PROGRAMS.map((name) => [`/usr/local/bin/${name}`, pathOf(name)])),
  };
}

/** The images that kubeadm names for a release, except etcd and pause. */
export async function releaseImages(version: string, corednsProgram: Promise<string>): Promise<Image[]> {
  const [bin, coredns] = await Promise.all([kubernetesBinaries(version), corednsProgram]);
  const list = ["config", "images", "list", "--kubernetes-version", `v${version}`];
  const { stdout } = await run("unshare", ["--net", join(bin, "kubeadm"), ...list]);
  return [
    {
      tags: stdout.split("\n").filter((tag) => tag.includes("/coredns:")),
      entrypoint: ["/coredns"],
      files: { "/coredns": coredns },
    },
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
      debian: [...IPTABLES, "/usr/sbin/nft", "/usr/sbin/conntrack"],
    },
  ];
}
