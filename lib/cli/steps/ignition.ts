import { nodesOf } from "../../model/node-group";
import type { SharedSettings } from "../../model/settings";
import type { Queries } from "../../model/steps";
import { toIgnitionBatch } from "../../node/ignition";
import { nodeConfigBuilder } from "../../node/node-config";
import { toTemplates } from "../../node/payload-templates";
import { cidrOf, overlap, parseCidr } from "../../util/cidr";
import { cloudOf } from "./clouds";

/** This is checked here because synth cannot see an existing subnet's range, or an address that Terraform supplies. */
function refuseOverlap({ nodeRanges, podCidr, serviceCidr }: SharedSettings): void {
  for (const [prop, range] of Object.entries({ podCidr, serviceCidr })) {
    const clash = nodeRanges.find((nodes) => {
      const parsed = parseCidr(nodes.includes("/") ? nodes : `${nodes}/32`);
      return parsed && overlap(parsed, cidrOf(range));
    });
    if (clash) throw new Error(`network.${prop}: "${range}" overlaps the nodes' ${clash}; use another range`);
  }
}

export async function ignition({
  model,
  groups,
  restore,
  hasGate,
  adminGroup,
}: Queries["ignition"]): Promise<Record<string, string>> {
  refuseOverlap(model.shared);
  const cloud = await cloudOf(model.controlPlane?.addons.cloud);
  const configs = nodesOf(groups).map(nodeConfigBuilder(model, { cloud, restore, adminGroup }));
  return toTemplates(toIgnitionBatch(configs, { hasGate }));
}
