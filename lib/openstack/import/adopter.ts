import type { Change, Instance } from "../../tfstate/terraform-cli";
import { InputError } from "../../util/input-error";
import { type Bundle, CREDENTIAL_TYPE } from "./bundle";
import { cloudInstance, hasSameKey, isReady, storedInstance } from "./instances";
import { type Block, CHECKPOINT_PATH, GENERATION_PATH, SECRETS_PATH } from "./stack";

export interface ImportSources {
  readonly bundle?: Bundle;
  /** False if no server or volume is left. The next deploy then bootstraps a new cluster with the old keys. */
  readonly clusterExists: boolean;
}

/** Returns the state entry for a resource that the plan would create or import, if the resource already exists. */
export function instanceFor(
  block: Block,
  change: Change,
  { bundle, clusterExists }: ImportSources,
): Instance | undefined {
  const saved = bundle?.instances[block.path]?.find(({ index_key: key }) => key === change.index);
  if (block.path === SECRETS_PATH) return saved && asImported(saved);
  if (block.type === CREDENTIAL_TYPE) return saved;
  if (block.type === "terraform_data") {
    return bundle && (clusterExists || block.path.startsWith(CHECKPOINT_PATH))
      ? stored(block, change, saved)
      : undefined;
  }
  const { importing, before } = change.change;
  return importing && isReady(block, change) ? cloudInstance(change, { id: before?.id }) : undefined;
}

/**
 * Flags the secrets as imported. An import may stop halfway, so a destroy must not assume that a killed deploy lost the
 * resources that this state lacks.
 */
function asImported(secrets: Instance): Instance {
  const triggers = { ...(secrets.attributes.triggers as object), imported: "true" };
  return { ...secrets, attributes: { ...secrets.attributes, triggers } };
}

function stored(block: Block, change: Change, saved: Instance | undefined): Instance | undefined {
  if (saved && hasSameKey(saved, change)) return saved;
  if (block.path === GENERATION_PATH) {
    throw new InputError("highAvailability is not what the bundle says; use the props that were last deployed");
  }
  return isReady(block, change) ? storedInstance(change) : undefined;
}
