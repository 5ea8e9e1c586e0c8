import type { ApiClient } from "../kube";
import { CONTROLLER } from "../model/controller";
import { EVENTS_PATH } from "../operations/controller/activity";
import { serverTime } from "../operations/controller/leases";

/** The API server keeps an Event for an hour, so a lasting problem is always in the list. */
const REPEAT_MS = 30 * 60_000;

/** Records each action as an Event about a Node, and in the log. It never throws. */
export class EventRecorder {
  private readonly repeatAt = new Map<string, number>();

  constructor(
    private readonly client: () => ApiClient,
    private readonly log: (line: string) => void,
  ) {}

  normal(node: string, reason: string, message: string): Promise<void> {
    return this.record("Normal", node, reason, message);
  }

  /** A warning that is found again in each pass is recorded only now and then. */
  async warning(node: string, reason: string, message: string): Promise<void> {
    for (const [key, time] of this.repeatAt) if (time < Date.now()) this.repeatAt.delete(key);
    const key = `${node} ${reason} ${message}`;
    if (this.repeatAt.has(key)) return;
    this.repeatAt.set(key, Date.now() + REPEAT_MS);
    await this.record("Warning", node, reason, message);
  }

  private async record(type: string, node: string, reason: string, message: string): Promise<void> {
    this.log(`${node}: ${reason}: ${message}`);
    const client = this.client();
    const time = new Date(serverTime(client)).toISOString();
    const body = {
      // The API server lists by name, and so in the order of time.
      metadata: { generateName: `${CONTROLLER}-${Date.now()}-` },
      // As in a kubelet's Events, the name stands in for the uid, so that `kubectl describe node` finds them.
      involvedObject: { apiVersion: "v1", kind: "Node", name: node, uid: node },
      source: { component: CONTROLLER },
      firstTimestamp: time,
      lastTimestamp: time,
      count: 1,
      type,
      reason,
      message,
    };
    await client.request("POST", EVENTS_PATH, { body }).catch((error: unknown) => {
      this.log(`cannot record an Event: ${(error as Error).message}`);
    });
  }
}
