// The controller is the pod that acts between deploys. These are its settings, and the names of its objects.
import type { CloudLogin } from "./cloud";
import type { WaitTarget } from "./health-request";
import type { Flags } from "./settings";

/** The name of the controller's namespace, DaemonSet, service account and roles, and the source of its Events. */
export const CONTROLLER = "kube-cluster-controller";
export const CONTROLLER_WORKLOAD: WaitTarget = { kind: "DaemonSet", namespace: CONTROLLER, name: CONTROLLER };

/** The Secret with a `ControllerConfig`, its only key, and where the pod finds it. */
export const CONFIG = { secret: "config", key: "config.json", folder: "/etc/controller" } as const;
/** The autoscaler is in the same pod, so nothing else can call this address. */
export const GRPC_ADDRESS = "127.0.0.1:8086";
export const STARTED_PORT = 8087;

export interface RepairSettings {
  /** How long a worker must be unready, in milliseconds. */
  readonly after: number;
  readonly maxUnready: number | `${number}%`;
}

export interface WindowSettings {
  readonly window: string;
  readonly timeZone: string;
}

export interface AutoscalerSettings {
  readonly image?: string;
  readonly extraArgs: Flags;
}

/** Each field is set only if its feature is on. */
export interface ControllerSettings {
  readonly autoscaler?: AutoscalerSettings;
  readonly autoRepair?: RepairSettings;
  readonly osUpdates?: WindowSettings;
}

export interface ControllerConfig extends ControllerSettings {
  readonly cloud?: Omit<CloudLogin, "settings">;
}
