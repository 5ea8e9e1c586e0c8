import type { ExtraArgs } from "./component-options";

export interface OsUpdateOptions {
  /**
   * When reboots may begin, such as `"Sat 02:00-05:00"`, `"Mon-Fri 22:00-04:00"` or, for every day, `"02:00-05:00"`. It
   * must last at least 30 minutes.
   */
  readonly window: string;
  /** An IANA name, such as `"Europe/Berlin"`. @default "UTC" */
  readonly timeZone?: string;
}

export interface AutoRepairOptions {
  /** How long a worker must be unready before it is repaired. It is at least `"30s"`. @default "10m" */
  readonly after?: string;
  /**
   * No repair begins while more workers than this are unready. It is a number or a percentage, and allows at least one.
   * @default "30%"
   */
  readonly maxUnready?: number | string;
}

export interface AutoscalerOptions {
  /** The image of cluster-autoscaler. @default upstream's release for the cluster's minor, or else its newest */
  readonly image?: string;
  /** Flags of cluster-autoscaler, such as `scale-down-unneeded-time`. @default none */
  readonly extraArgs?: ExtraArgs;
}
