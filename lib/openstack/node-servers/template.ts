import type { ScaledNode } from "../../model/scaled-pool";
import { fingerprint } from "../../util/fingerprint";
import type { BootVolumeOptions } from "../props/options";

/** The settings of a pool's scaled servers. The cluster stores them, so this is a stored format. */
export interface ServerTemplate {
  readonly image: string;
  readonly flavor: string;
  readonly tags: readonly string[];
  /** The id of the pool's server group. */
  readonly group?: string;
  readonly bootVolume?: BootVolumeOptions;
  readonly configDrive?: boolean;
}

/** Hashes the settings that a server keeps for life, since Nova does not report all of them. */
export function settingsHash({ tags, group, bootVolume, configDrive }: ServerTemplate, { zone }: ScaledNode): string {
  return fingerprint({ tags, group, bootVolume, configDrive, zone });
}
