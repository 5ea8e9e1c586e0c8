import type { Construct } from "constructs";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { named } from "../terraform/document";
import { expr, nonsensitive } from "../terraform/expression";
import { warnInPlan } from "../terraform/plan-warning";
import { planTime, TerraformData } from "../terraform/terraform-data";

type Kubelet = ClusterSpec["kubelet"];

/** Matches an empty value in JSON. Terraform applies it, because a Terraform value may be the empty one. */
const EMPTY_VALUE = String.raw`[:,\[](\[\]|\{\}|null)`;

const NOTICE =
  "kubelet.config holds an empty list or map, which the first release of the library did not send to running nodes. " +
  "This deploy does not send it either, since an update of the library restarts nothing. If you added it after the " +
  "nodes were made, take it out and deploy, then put it back and deploy.";

/**
 * Revisions and config hashes ignore empty values, but in `kubelet.config` an empty value is a setting: `evictionHard:
 * {}` differs from the default. Simply hashing such values would restart the kubelets of every cluster that already has
 * one. So the state stores a hash of the first config, and the settings get an extra hashed field only while the config
 * differs from that.
 */
export function withEmptyValues(scope: Construct, kubelet: Kubelet, generation: TerraformData): Kubelet {
  const json = expr`jsonencode(${kubelet.config})`;
  const hash = named(
    scope,
    "empty-values",
    nonsensitive(expr`length(regexall(${EMPTY_VALUE}, ${json})) > 0 ? substr(sha256(${json}), 0, 16) : "none"`),
  );
  const first = new TerraformData(scope, "first-empty-values", { value: { at: planTime(), hash }, frozen: true });
  // The conditions are nested because `&&` does not short-circuit, and the hash may still be unknown.
  const notice = expr`${first.value}.at == plantimestamp() && !${generation.isNew} ? (${hash} == "none" ? "" : ${NOTICE}) : ""`;
  warnInPlan(scope, "unsent-empty-values", notice);
  const changed = { emptyValues: expr`${hash} == ${first.value}.hash ? null : ${hash}` };
  return { ...kubelet, ...changed };
}
