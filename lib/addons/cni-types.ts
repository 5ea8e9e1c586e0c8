// What each built-in CNI needs, and how its upstream manifest or chart is adapted for a cluster.
import type { Addon, BuiltInCni, NodeTraffic, Workload } from "../model/addon";
import { ciliumValues } from "./cilium";
import { configMap, daemonSet, deployment, environment, podPatch, SYSTEM_NAMESPACE } from "./objects";

interface PodNetwork {
  readonly podCidr: string;
  readonly mtu: number;
  /** This is empty if the user gave a manifest but no version. */
  readonly version: string;
  readonly kubernetesVersion: string;
  /** The addresses of the control planes, if the CNI replaces kube-proxy. */
  readonly apiAddresses?: readonly string[];
}

interface CniType {
  readonly traffic: readonly NodeTraffic[];
  readonly workloads: readonly Workload[];
  /** Patterns for the network interfaces that it creates. NetworkManager must leave them alone. */
  readonly links: readonly string[];
  /** Returns the largest pod MTU at which tunnelled packets still fit the node network. */
  largestMtu(networkMtu: number): number;
  edits(network: PodNetwork): Pick<Addon, "patches" | "images" | "chart">;
}

const VXLAN_OVERHEAD = 50;
const WEAVE_OVERHEAD = 87;

const CANAL = daemonSet("canal");
const CALICO = daemonSet("calico-node");
const CALICO_CONTROLLERS = deployment("calico-kube-controllers");
const FLANNEL = daemonSet("kube-flannel-ds", "kube-flannel");
const WEAVE = daemonSet("weave-net");

const insideVxlan = (networkMtu: number): number => networkMtu - VXLAN_OVERHEAD;

/** Flannel's `MTU` setting applies to the outer packets, so it includes the VXLAN overhead. */
function flannelConfig({ podCidr, mtu }: PodNetwork): Record<string, string> {
  const config = { Network: podCidr, Backend: { Type: "vxlan", MTU: mtu + VXLAN_OVERHEAD } };
  return { "net-conf.json": JSON.stringify(config) };
}

const canal: CniType = {
  traffic: [{ protocol: "udp", port: 8472 }],
  workloads: [CANAL, CALICO_CONTROLLERS],
  links: ["cali*", "flannel*"],
  largestMtu: insideVxlan,
  edits(network) {
    const config = { ...flannelConfig(network), veth_mtu: String(network.mtu) };
    return { patches: [configMap("canal-config", SYSTEM_NAMESPACE, config), podPatch(CANAL, {}, config)] };
  },
};

const calico: CniType = {
  traffic: [{ protocol: "udp", port: 4789 }],
  workloads: [CALICO, CALICO_CONTROLLERS],
  links: ["cali*", "tunl*", "vxlan*"],
  largestMtu: insideVxlan,
  edits({ podCidr, mtu }) {
    const config = { calico_backend: "vxlan", veth_mtu: String(mtu) };
    const container = {
      name: "calico-node",
      env: environment({
        CALICO_IPV4POOL_CIDR: podCidr,
        CALICO_IPV4POOL_IPIP: "Never",
        // The default, CrossSubnet, does not tunnel within a subnet, where port security drops the pods' packets.
        CALICO_IPV4POOL_VXLAN: "Always",
        IP_AUTODETECTION_METHOD: "kubernetes-internal-ip",
      }),
      // The user's manifest may be calico.yaml, whose probes also check BIRD. BIRD does not run in VXLAN mode.
      livenessProbe: { exec: { command: ["/bin/calico-node", "-felix-live"] } },
      readinessProbe: { exec: { command: ["/bin/calico-node", "-felix-ready"] } },
    };
    const pods = podPatch(CALICO, { containers: [container] }, config);
    return { patches: [configMap("calico-config", SYSTEM_NAMESPACE, config), pods] };
  },
};

const flannel: CniType = {
  traffic: [{ protocol: "udp", port: 8472 }],
  workloads: [FLANNEL],
  links: ["flannel*", "cni*"],
  largestMtu: insideVxlan,
  edits(network) {
    const config = flannelConfig(network);
    return { patches: [configMap("kube-flannel-cfg", FLANNEL.namespace, config), podPatch(FLANNEL, {}, config)] };
  },
};

const weavenet: CniType = {
  traffic: [
    { protocol: "tcp", port: 6783 },
    { protocol: "udp", port: 6783, endPort: 6784 },
  ],
  workloads: [WEAVE],
  links: ["weave", "datapath", "vethwe*"],
  // Weave requires a multiple of four.
  largestMtu: (networkMtu) => Math.floor((networkMtu - WEAVE_OVERHEAD) / 4) * 4,
  edits({ podCidr, mtu, version }) {
    const settings = { IPALLOC_RANGE: podCidr, WEAVE_MTU: String(mtu) };
    const imagePullPolicy = "IfNotPresent";
    const pods = {
      initContainers: [{ name: "weave-init", imagePullPolicy }],
      containers: [
        { name: "weave", imagePullPolicy, env: environment(settings) },
        { name: "weave-npc", imagePullPolicy },
      ],
    };
    // The upstream manifest uses the tag :latest, so the images are pinned here.
    const floating = version === "" ? [] : ["rajchaudhuri/weave-kube", "rajchaudhuri/weave-npc"];
    return { patches: [podPatch(WEAVE, pods, settings)], images: floating.map((name) => ({ name, newTag: version })) };
  },
};

const cilium: CniType = {
  // The tunnel, and the two probes with which the agents check each other.
  traffic: [{ protocol: "udp", port: 8472 }, { protocol: "tcp", port: 4240 }, { protocol: "icmp" }],
  workloads: [daemonSet("cilium"), deployment("cilium-operator")],
  links: ["cilium*", "lxc*"],
  largestMtu: insideVxlan,
  edits({ mtu, kubernetesVersion, apiAddresses }) {
    const values = ciliumValues({ outerMtu: mtu + VXLAN_OVERHEAD, apiAddresses });
    return { chart: { release: "cilium", namespace: SYSTEM_NAMESPACE, kubernetesVersion, values } };
  },
};

export const CNI_TYPES: Readonly<Record<BuiltInCni, CniType>> = { canal, calico, flannel, weavenet, cilium };
