import type { Download } from "../../model/addon";
import pinsFile from "./pins.json";

export interface CloudProviderRelease {
  /** The image tag, without its "v". The manifests may come from another release. */
  readonly version: string;
  readonly controller: readonly Download[];
  readonly csi: readonly Download[];
}

/** One release for each Kubernetes minor, so that updating the library changes no running cluster. */
export const CLOUD_PROVIDER_PINS: Readonly<Record<string, CloudProviderRelease>> = pinsFile;
