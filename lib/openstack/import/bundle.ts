// The export bundle contains the data of a cluster that exists only in Terraform state. It is a stored format.
import { type Instance, instancesOf, type State, type Values } from "../../tfstate/terraform-cli";
import { InputError } from "../../util/input-error";
import { orUndefined } from "../../util/or-undefined";
import { type ClusterStack, isCredential, ROTATION_KEYS_PATH, ROTATION_PATH, SECRETS_PATH } from "./stack";

const KIND = "kube-cluster-bundle";
const FORMAT = 1;
/** An older release would ignore the keys of a rotation, so such a bundle has a format that it refuses. */
const ROTATED_FORMAT = 2;

export interface Bundle {
  readonly kind: typeof KIND;
  readonly format: number;
  readonly name: string;
  /** The state entries, by construct path. */
  readonly instances: Readonly<Record<string, readonly Instance[] | undefined>>;
}

export function clusterIdOf(secrets: readonly Instance[] | undefined): string | undefined {
  return (secrets?.[0]?.attributes.triggers as { clusterId?: string } | undefined)?.clusterId;
}

/** `keys` is the resource with a rotation's keys, from a state or from a configuration. */
export function rotationIdOf(keys: Values | undefined): string | undefined {
  return (keys?.triggers as { rotation?: string } | undefined)?.rotation;
}

export function bundleOf(name: string, { blocks, directory }: ClusterStack, state: State): Bundle {
  const kept = [...blocks.values()].filter(
    (block) =>
      block.path === SECRETS_PATH ||
      block.path.startsWith(ROTATION_PATH) ||
      block.type === "terraform_data" ||
      isCredential(block),
  );
  const portable = ({ index_key, schema_version, attributes, sensitive_attributes }: Instance): Instance => ({
    index_key,
    schema_version,
    attributes,
    sensitive_attributes,
  });
  const instances = Object.fromEntries(kept.map((block) => [block.path, instancesOf(state, block).map(portable)]));
  const format = instances[ROTATION_KEYS_PATH]?.length ? ROTATED_FORMAT : FORMAT;
  if (clusterIdOf(instances[SECRETS_PATH])) return { kind: KIND, format, name, instances };
  throw new InputError(
    `the state of ${directory} does not hold the cluster "${name}"; deploy it first, or undo a rename of its stack`,
  );
}

export function parseBundle(text: string, name: string): Bundle {
  // The parser's message could quote a private key.
  const bundle = orUndefined(() => JSON.parse(text) as Partial<Bundle> | null);
  if (Number(bundle?.format) > ROTATED_FORMAT)
    throw new InputError("--bundle: its format is newer; update cdktf-kube-cluster");
  if (bundle?.kind !== KIND || !clusterIdOf(bundle.instances?.[SECRETS_PATH])) {
    throw new InputError("--bundle: this is not a whole bundle; give the file that `kube-cluster export` wrote");
  }
  if (bundle.name === name) return bundle as Bundle;
  throw new InputError(`--bundle: it belongs to the cluster "${bundle.name ?? ""}"; give the bundle of "${name}"`);
}
