import type { ControllerSettings } from "../../lib/model/controller";
import type { ManagedNodes } from "../../lib/model/managed-nodes";
import type { ScaledPool } from "../../lib/model/scaled-pool";
import { windowOf } from "../../lib/props/controller-schema";
import type { ClusterCore } from "./cluster-core";

/** Returns what a stack's gate tells the controller. Unused fields are undefined, so that a library upgrade runs no gate. */
export function controllerInput(
  core: ClusterCore,
  scaledPools: readonly ScaledPool[],
  isOwner: boolean,
): Pick<ManagedNodes, "controller" | "scaledPools" | "repairsNodes"> {
  const { spec } = core.props;
  const settings: ControllerSettings = {
    autoscaler: core.hasScaledPools ? (spec.autoscaler ?? { extraArgs: {} }) : undefined,
    autoRepair: spec.autoRepair,
    osUpdates: windowOf(spec),
  };
  return {
    controller: isOwner && Object.values(settings).some(Boolean) ? settings : undefined,
    scaledPools: scaledPools.length > 0 ? scaledPools : undefined,
    repairsNodes: spec.autoRepair && true,
  };
}
