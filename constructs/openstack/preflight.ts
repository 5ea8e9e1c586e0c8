import type { Construct } from "constructs";
import { SKIP_VARIABLE } from "../../lib/openstack/preflight/demand";
import type { SecretsCheckpoint } from "../cluster/secrets-checkpoint";
import { named } from "../terraform/document";
import { expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { warnIf } from "../terraform/plan-warning";
import type { ExternalStep } from "../terraform/steps";

const TITLE = "The cloud does not have what these props ask for:\n";

/**
 * Fails the first plan if the step's preflight found problems. Later plans only warn, so that no repair or destroy is
 * stopped. Returns an expression that tells for each flavor whether it was given by its id. The provider's lookups
 * depend on it, so a failure here spares the user their errors.
 */
export function addPreflight(scope: Construct, step: ExternalStep<"adoption">, checkpoint?: SecretsCheckpoint): string {
  const [unmet, unchecked, byId] = [step.answer("unmet"), step.answer("unchecked"), step.answer("byId")];
  warnIf(scope, "unmet", expr`${checkpoint?.isFirstPlan ?? false} ? false : ${unmet} != ""`, TITLE + unmet);
  if (!checkpoint) return named(scope, "flavors-by-id", expr`jsondecode(${byId})`);

  const { isFirstPlan, saved } = checkpoint;
  // A cloud hides the same things in every plan, so that is said only once.
  warnIf(
    scope,
    "unchecked",
    expr`${isFirstPlan} ? ${unchecked} != "" : false`,
    `Not checked before the deploy:\n${unchecked}`,
  );
  // A condition on the step itself would postpone it until the apply.
  refuseUnless(
    saved,
    named(scope, "passes", expr`${isFirstPlan} ? ${unmet} == "" : true`),
    `${TITLE}${unmet}\nNothing was created. If a check is wrong about your cloud, set ${SKIP_VARIABLE}=1.`,
  );
  // The value is only `byId`. Naming `saved` beside it makes Terraform check the condition first.
  return named(scope, "flavors-by-id", expr`jsondecode([${saved.getStringAttribute("id")}, ${byId}][1])`);
}
