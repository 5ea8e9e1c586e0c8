import type { Change, Instance } from "../../tfstate/terraform-cli";
import { InputError } from "../../util/input-error";
import { type Bundle, CREDENTIAL_TYPE } from "./bundle";
import { cloudInstance, hasSameKey, isReady, storedInstance } from "./instances";
import { type Block, CHECKPOINT_PATH, GENERATION_PATH, SECRETS_PATH } from "./stack";

export interface Evidence {
  readonly bundle?: Bundle;
  /** False when no server or volume is left, so that the next deploy founds a new cluster under the old keys. */
  readonly isStanding: boolean;
}

/** What already stands for something that a plan would make or import. */
export function instanceFor(block: Block, change: Change, { bundle, isStanding }: Evidence): Instance | undefined {
  const saved = bundle?.instances[block.path]?.find(({ index_key: key }) => key === change.index);
  if (block.path === SECRETS_PATH) return saved && asImported(saved);
  if (block.type === CREDENTIAL_TYPE) return saved;
  if (block.type === "terraform_data") {
    return bundle && (isStanding || block.path.startsWith(CHECKPOINT_PATH)) ? stored(block, change, saved) : undefined;
  }
  const { importing, before } = change.change;
  return importing && isReady(block, change) ? cloudInstance(change, { id: before?.id }) : undefined;
}

/** Tells a destroy that a cluster outside this state was not lost by a killed deploy: the import may have stopped halfway. */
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
