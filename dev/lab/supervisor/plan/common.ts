import type { CloudState, Port } from "../cloud-state";
import { type DaemonSpec, type NamespaceSpec, networkNamespace, type Part } from "../parts";

export function namespace(name: string, role: NamespaceSpec["role"]): Part {
  return { kind: "namespace", id: name, spec: { name, role } };
}

export function ruleset(namespace: string, lines: readonly string[]): Part {
  return { kind: "ruleset", id: namespace, spec: { namespace, text: lines.join("\n") } };
}

export function daemon(namespace: string, program: DaemonSpec["program"], lines: readonly string[]): Part {
  return { kind: "daemon", id: `${namespace} ${program}`, spec: { namespace, program, config: lines.join("\n") } };
}

export function addresses(namespace: string, device: string, own: readonly string[], routes: readonly string[]): Part {
  return { kind: "addresses", id: `${namespace} ${device}`, spec: { namespace, device, addresses: own, routes } };
}

type Plug = Pick<Port, "id" | "networkId" | "mac">;

export function link(cloud: CloudState, port: Plug, namespace: string, device: string): Part {
  const mtu = cloud.networks.find(({ id }) => id === port.networkId)?.mtu ?? 1500;
  const spec = {
    network: networkNamespace(port.networkId),
    tap: deviceName("tap", port),
    namespace,
    device,
    mac: port.mac,
    mtu,
  };
  return { kind: "link", id: `${namespace} ${device} ${port.id} ${port.mac}`, spec };
}

/** As Neutron names devices. */
export function deviceName(prefix: string, port: Pick<Port, "id">): string {
  return prefix + port.id.slice(0, 11);
}

export function chain(name: string, rules: readonly string[]): string[] {
  return [`chain ${name} {`, ...rules, "}"];
}

export function table(name: string, chains: readonly string[][]): string[] {
  return [`table ${name} {`, ...chains.flat(), "}"];
}
