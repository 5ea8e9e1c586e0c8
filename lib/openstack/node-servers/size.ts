// Tells what a node would look like, before it has a server.
import { ignoring } from "../../http/errors";
import type { ServerSize } from "../../model/node-servers";
import { LABEL_VALUE } from "../../util/label-value";
import type { OpenStack } from "../api";
import type { ServerTemplate } from "./template";

const REGION = "topology.kubernetes.io/region";
const ZONES = ["topology.kubernetes.io/zone", "topology.cinder.csi.openstack.org/zone"];
const ARCHITECTURE = "kubernetes.io/arch";
const ARCHITECTURES: Readonly<Partial<Record<string, string>>> = { x86_64: "amd64", aarch64: "arm64" };

interface Flavor {
  readonly name: string;
  readonly vcpus: number;
  readonly ram: number;
  readonly disk: number;
}

export async function sizeOf(
  cloud: OpenStack,
  template: ServerTemplate,
  zone: string | undefined,
  peerLabels: ServerSize["labels"],
): Promise<ServerSize> {
  type Image = Partial<Record<"architecture" | "hw_architecture", string>>;
  const [{ flavor }, image] = await Promise.all([
    cloud.request<{ flavor: Flavor }>("compute", "GET", `/flavors/${template.flavor}`),
    cloud.request<Image>("image", "GET", `/images/${template.image}`).catch(ignoring("not-found", "forbidden")),
  ]);
  const labels = {
    [ARCHITECTURE]: ARCHITECTURES[image?.hw_architecture ?? image?.architecture ?? ""] ?? peerLabels[ARCHITECTURE],
    "node.kubernetes.io/instance-type": LABEL_VALUE.test(flavor.name) ? flavor.name : template.flavor,
    [REGION]: peerLabels[REGION],
    // Nova also accepts `zone:host`. A cluster without the CSI driver has no label of its own.
    ...Object.fromEntries(ZONES.map((key) => [key, peerLabels[key] && (zone?.split(":")[0] ?? peerLabels[key])])),
  };
  return {
    cpus: flavor.vcpus,
    memoryMiB: flavor.ram,
    diskGiB: template.bootVolume?.sizeGiB ?? flavor.disk,
    labels: Object.fromEntries(Object.entries(labels).filter((entry): entry is [string, string] => Boolean(entry[1]))),
  };
}
