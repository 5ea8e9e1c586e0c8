import { type ApiError, connectionFailureOf } from "../http/errors";
import type { Heartbeat } from "./cluster-objects";

/** What the passes of one wait have seen of each node's lease and kubelet. */
export class LivenessHistory {
  private readonly heartbeats = new Map<string, Heartbeat>();
  /** For each node whose kubelet does not answer, the lease's `renewTime` when it first failed to answer. */
  private readonly silentSince = new Map<string, string | undefined>();
  private readonly firewalled = new Set<string>();

  /** Corrects for a node whose clock is behind: a lease that has changed was renewed after the previous pass. */
  correct(node: string, heartbeat: Heartbeat): Heartbeat {
    const previous = this.heartbeats.get(node);
    const earliest = previous?.renewTime === heartbeat.renewTime ? previous.renewedAt : (previous?.readAt ?? -Infinity);
    const corrected = { ...heartbeat, renewedAt: Math.max(heartbeat.renewedAt, earliest) };
    this.heartbeats.set(node, corrected);
    return corrected;
  }

  isWorthProbing(node: string): boolean {
    return !this.firewalled.has(node);
  }

  /** A kubelet that does not answer may be dead or firewalled. It counts as dead until it renews its lease. */
  isPresumedDead(node: string, probeError: ApiError | undefined): boolean {
    const failure = probeError && connectionFailureOf(probeError);
    if (failure === undefined || failure === "other") {
      this.silentSince.delete(node);
      return false;
    }
    const renewTime = this.heartbeats.get(node)?.renewTime;
    if (!this.silentSince.has(node)) this.silentSince.set(node, renewTime);
    if (renewTime !== undefined && this.silentSince.get(node) === renewTime) return true;
    this.firewalled.add(node);
    return false;
  }
}

/** Whether a lease is overdue. A kubelet renews it four times per lease duration, and one renewal may be missed. */
export function isLeaseOverdue({ renewedAt, readAt, leaseDurationMs }: Heartbeat): boolean {
  return readAt - renewedAt > leaseDurationMs / 2 + 1000;
}
