// The rules for `maxCount`, `autoscaler` and `autoRepair`.
import { NEEDS_GATE } from "../../props/cluster-rules";
import { problem, type PropProblem } from "../../props/problems";
import type { PoolSpec } from "../props/pools";
import type { OpenStackSpec } from "../props/schema";
import { workerListeners } from "./listeners";

export function* controllerProblems({ health, cloudProvider }: OpenStackSpec, prop: string): Iterable<PropProblem> {
  if (!health.enabled) yield problem(prop, NEEDS_GATE);
  if (!cloudProvider) yield problem(prop, "needs the cloud credential, but cloudProvider is false; change one of them");
}

export function* maxCountProblems(spec: OpenStackSpec, pool: PoolSpec, prefix: string): Iterable<PropProblem> {
  const { count, maxCount } = pool;
  if (maxCount === undefined) return;
  if (maxCount < count) yield problem(`${prefix}maxCount`, `${maxCount} is less than count; give at least ${count}`);
  yield* controllerProblems(spec, `${prefix}maxCount`);
}

/** Call it only after every pool has been added. */
export function* scalingProblems(spec: OpenStackSpec, workers: readonly PoolSpec[]): Iterable<PropProblem> {
  const scales = ({ maxCount }: PoolSpec): boolean => maxCount !== undefined;
  if (spec.autoscaler && !workers.some(scales))
    yield problem("autoscaler", "has nothing to scale; give a pool a maxCount, or remove it");
  for (const [prop, pool] of new Map(workerListeners(spec).map((listener) => [listener.prop, listener.pool]))) {
    const targets = workers.filter(({ name }) => pool === undefined || name === pool);
    const scaled = targets.find(scales);
    if (scaled && targets.every(({ count }) => count === 0))
      yield problem(
        prop,
        `would have no members, since scaled nodes are none; give "${scaled.name}" a count of at least 1`,
      );
  }
}
