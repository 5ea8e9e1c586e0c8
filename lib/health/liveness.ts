import type { ApiError } from "../http/errors";
import { isTimeout } from "../kube/reader";
import type { Heartbeat } from "./cluster-objects";

const SILENCE = /refused|no route|unreachable|timeout|timed out|reset|EOF/i;

/** What the passes of one wait have learned about each node's signs of life. */
export class LivenessHistory {
  private readonly heartbeats = new Map<string, Heartbeat>();
  /** For each node whose kubelet is silent, the lease's time when it fell silent. */
  private readonly silentSince = new Map<string, string | undefined>();
  private readonly firewalled = new Set<string>();

  /** A lease that changed since the last pass was renewed since then, even if its node's clock runs behind. */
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

  /**
   * On a cluster that we know nothing about, a silent kubelet is either dead or behind a firewall. It counts as dead
   * until its lease is next renewed.
   */
  isInDoubt(node: string, probeError: ApiError | undefined): boolean {
    if (!probeError || !(isTimeout(probeError) || SILENCE.test(probeError.reason))) {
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

/** A kubelet renews four times in each lease duration, so this allows for one missed renewal. */
export function hasLapsed({ renewedAt, readAt, leaseDurationMs }: Heartbeat): boolean {
  return readAt - renewedAt > leaseDurationMs / 2 + 1000;
}
