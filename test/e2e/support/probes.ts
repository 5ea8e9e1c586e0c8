// Questions to the lab: what answers on a port, and what a cloud API holds.
import type { Project, Server, Service } from "../../../dev/lab";

export interface Port {
  readonly protocol: "tcp" | "udp";
  readonly port: number;
}

/** Makes a server answer on these ports, and returns once it does so for itself. */
export async function listen(server: Server, ports: readonly Port[]): Promise<void> {
  const start = ports.map(({ protocol, port }) => {
    const socket = protocol === "tcp" ? `TCP4-LISTEN:${port},reuseaddr` : `UDP4-RECVFROM:${port}`;
    return `systemd-run --quiet socat ${socket},fork 'SYSTEM:head -n 1'`;
  });
  const ready = ports.map((port) => `until ${probe(server.address, port)}; do sleep 0.2; done`);
  const script = ["until systemctl list-units >/dev/null; do sleep 0.2; done", ...start, ...ready].join("\n");
  await server.exec("sh", ["-ec", script], { timeoutMs: 120_000 });
}

/** Those of the ports on which `listen` answers, as seen from a server or from outside the cloud. */
export async function answering(from: Server | Project, address: string, ports: readonly Port[]): Promise<string[]> {
  const script = ports.map((port) => `{ ${probe(address, port)} && echo ${port.protocol}/${port.port}; } &`);
  const args = ["-c", [...script, "wait"].join("\n")];
  const { stdout } = await ("exec" in from ? from.exec("sh", args) : from.run("sh", args));
  return stdout.split("\n").filter(Boolean).sort();
}

function probe(address: string, { protocol, port }: Port): string {
  const talk = `exec 3<>/dev/${protocol}/${address}/${port} && echo hello >&3 && head -n 1 <&3`;
  return `timeout 3 bash -c '${talk}' 2>/dev/null | grep -q hello`;
}

/** What a cloud API answers to a GET, without the key that it wraps the answer in. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests reach into the cloud's objects freely
export async function read(project: Project, service: Service, path: string): Promise<any> {
  const reply = await project.request<Record<string, unknown>>(service, "GET", path);
  return Object.values(reply).find((value) => typeof value === "object");
}
