import type { ProjectSettings } from "../../types";
import type { CloudState } from "../cloud-state";

/** Everything that a plan is a function of. */
export interface PlanInputs {
  readonly cloud: CloudState;
  /** By project id. */
  readonly settings: Readonly<Record<string, ProjectSettings>>;
  /** By server id: how often the server has rebooted by itself. */
  readonly restarts: Readonly<Record<string, number>>;
  /** The ids of the attachment parts that exist. */
  readonly attached: readonly string[];
  /** The ids of the OVN members that fail their monitor. */
  readonly membersDown: readonly string[];
}
