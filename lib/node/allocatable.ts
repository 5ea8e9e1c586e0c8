// Predicts what a kubelet will offer to pods, so that the autoscaler can judge a pool that has no node yet.
import type { ServerSize } from "../model/node-servers";
import type { SharedSettings } from "../model/settings";
import { parseQuantity } from "../util/quantity";
import { kubeletSettings, reservesResources } from "./kubelet-defaults";

const MIB = 2 ** 20;
const DEFAULT_PODS = 110;
/** Linux keeps 2 to 5 % of a server's memory for itself. */
const USABLE_MEMORY = 0.95;
/** Flatcar's other partitions take this much of the root disk. */
const SYSTEM_GIB = 7;
/** The kubelet evicts pods from a disk that is fuller than this. */
const USABLE_DISK = 0.9;

/** The parts of the kubelet's settings that decide what is allocatable. */
export interface Reservations {
  readonly pods: number;
  readonly cpus: number;
  readonly memoryMiB: number;
  /** Whether reserve.sh adds reservations that depend on the server's size. */
  readonly growWithSize: boolean;
}

type Amounts = Readonly<Partial<Record<string, string | number>>>;

export function reservationsOf(shared: SharedSettings): Reservations {
  const { maxPods, kubeReserved, systemReserved, evictionHard } = kubeletSettings(shared) as Partial<
    Record<"kubeReserved" | "systemReserved" | "evictionHard", Amounts> & { maxPods: number }
  >;
  const sum = (...amounts: (string | number | undefined)[]): number =>
    amounts.reduce<number>((total, amount = 0) => total + (parseQuantity(String(amount)) ?? 0), 0);
  const eviction = evictionHard ? evictionHard["memory.available"] : "100Mi";
  return {
    pods: Number(shared.kubelet.extraArgs["max-pods"] ?? maxPods ?? DEFAULT_PODS),
    cpus: sum(kubeReserved?.cpu, systemReserved?.cpu),
    memoryMiB: sum(kubeReserved?.memory, systemReserved?.memory, eviction) / MIB,
    growWithSize: reservesResources(shared),
  };
}

type Resources = Record<"cpu" | "memory" | "ephemeral-storage" | "pods", string>;

export function predictResources(
  { cpus, memoryMiB, diskGiB }: ServerSize,
  reserved: Reservations,
): { capacity: Resources; allocatable: Resources } {
  const whole = (amount: number): number => Math.max(Math.floor(amount), 0);
  const resources = (milliCpus: number, memory: number, disk: number): Resources => ({
    cpu: `${whole(milliCpus)}m`,
    memory: `${whole(memory)}Mi`,
    "ephemeral-storage": `${whole(disk * 1024)}Mi`,
    pods: String(reserved.pods),
  });
  const [memory, disk] = [memoryMiB * USABLE_MEMORY, diskGiB - SYSTEM_GIB];
  // These are the formulas of reserve.sh.
  const [moreCpu, moreMemory] = reserved.growWithSize ? [50 + 10 * cpus, Math.min(256 + memory * 0.04, 4096)] : [0, 0];
  return {
    capacity: resources(cpus * 1000, memory, disk),
    allocatable: resources(
      (cpus - reserved.cpus) * 1000 - moreCpu,
      memory - reserved.memoryMiB - moreMemory,
      disk * USABLE_DISK,
    ),
  };
}
