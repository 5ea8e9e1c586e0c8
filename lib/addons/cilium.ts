// The values for Cilium's chart.
import { PORTS } from "../model/ports";

export interface CiliumSettings {
  /** The MTU of the tunnel's outer packets. Cilium subtracts the overhead itself. */
  readonly outerMtu: number;
  /** The addresses of the control planes, if Cilium replaces kube-proxy. */
  readonly apiAddresses?: readonly string[];
}

function serviceValues(apiAddresses: readonly string[] | undefined): object {
  if (!apiAddresses) {
    // Beside kube-proxy, host ports need the portmap plug-in. By default, running pods would then keep an old MTU.
    return { kubeProxyReplacement: false, cni: { chainingMode: "portmap", enableRouteMTUForCNIChaining: true } };
  }
  // The API's Service works only once Cilium runs, and a control plane cannot always reach its own load balancer.
  const apiServerURLs = apiAddresses.map((address) => `https://${address}:${PORTS.api}`).join(" ");
  return { kubeProxyReplacement: true, k8s: { apiServerURLs } };
}

export function ciliumValues({ outerMtu, apiAddresses }: CiliumSettings): object {
  return {
    ...serviceValues(apiAddresses),
    // Neutron's port security drops packets that have pod addresses.
    routingMode: "tunnel",
    tunnelProtocol: "vxlan",
    MTU: outerMtu,
    // Each node uses its share of `podCidr`. Cilium's own pool, 10.0.0.0/8, overlaps the nodes and the Services.
    ipam: { mode: "kubernetes" },
    // BPF host routing would skip the nftables rule that keeps pods from the metadata service.
    bpf: { hostLegacyRouting: true },
    // The chart draws new certificates for Hubble each time, so the control planes would overwrite each other's.
    hubble: { enabled: false },
    // The agent then starts Envoy itself, and only on nodes where a policy needs it.
    envoy: { enabled: false },
    // The pods read their configuration only at start.
    rollOutCiliumPods: true,
    // A second replica needs a second node, and running pods do not depend on the operator.
    operator: { replicas: 1, rollOutPods: true },
  };
}
