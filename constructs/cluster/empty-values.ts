import type { Construct } from "constructs";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { named } from "../terraform/document";
import { expr, nonsensitive } from "../terraform/expression";
import { PlanWarning } from "../terraform/plan-warning";
import { planTime, TerraformData } from "../terraform/terraform-data";

type Kubelet = ClusterSpec["kubelet"];

/** In JSON, and not counting an empty config as a whole. Terraform looks, since one of its values may be the empty one. */
const EMPTY_VALUE = String.raw`[:,\[](\[\]|\{\}|null)`;

const NOTICE =
  "kubelet.config holds an empty list or map, which the first release of the library did not send to running nodes. " +
  "This deploy does not send it either, since an update of the library restarts nothing. If you added it after the " +
  "nodes were made, take it out and deploy, then put it back and deploy.";

/**
 * Revisions and stamps ignore empty values, but in `kubelet.config` one is a setting: `evictionHard: {}` is not the
 * default. Hashing them outright would restart the kubelets of every cluster that already has one. So the state keeps
 * the first config that it saw, and the settings gain a field, which is hashed, only while the config differs from that.
 */
export function withEmptyValues(scope: Construct, kubelet: Kubelet, generation: TerraformData): Kubelet {
  const json = expr`jsonencode(${kubelet.config})`;
  const hash = named(
    scope,
    "empty-values",
    nonsensitive(expr`length(regexall(${EMPTY_VALUE}, ${json})) > 0 ? substr(sha256(${json}), 0, 16) : "none"`),
  );
  const first = new TerraformData(scope, "first-empty-values", { value: { at: planTime(), hash }, frozen: true });
  // Nested, because Terraform does not short-circuit on a hash that is not yet known.
  const notice = expr`${first.value}.at == plantimestamp() && !${generation.isNew} ? (${hash} == "none" ? "" : ${NOTICE}) : ""`;
  new PlanWarning(scope, "unsent-empty-values", notice);
  const changed = { emptyValues: expr`${hash} == ${first.value}.hash ? null : ${hash}` };
  return { ...kubelet, ...changed };
}
