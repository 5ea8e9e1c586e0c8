import type { ConfigFragment } from "../model/node";
import type { SharedSettings } from "../model/settings";
import { script, scriptUnit } from "./scripts";

/** The node reboots itself, so that the controller needs neither a privileged pod nor the key that signs node configs. */
export function osUpdateFragments({ osUpdates }: SharedSettings): ConfigFragment[] {
  if (osUpdates !== "window") return [];
  const contents = scriptUnit("Reboot for a staged OS update when permitted", "os-update.sh");
  return [{ files: [script("os-update.sh")], units: [{ name: "kube-cluster-os-update.service", contents }] }];
}
