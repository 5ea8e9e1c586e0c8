// The ways in which Terraform runs the library's program.
import { dirname, join } from "node:path";
import { DataExternal } from "@cdktf/provider-external/lib/data-external";
import { Resource as NullResource } from "@cdktf/provider-null/lib/resource";
import { TerraformAsset, type TerraformResource, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { ENVIRONMENT_PREFIX } from "../../lib/model/step-document";
import type { Actions, Queries } from "../../lib/model/steps";
import { document, named } from "./document";
import { expr, lazily, nonsensitive } from "./expression";
import { requireProvider } from "./providers";

/** Windows holds 32,767 characters in a variable, and Linux 128 KiB. */
const PIECE_LENGTH = 30_000;

const provisioners = new WeakMap<TerraformResource, readonly object[]>();
const assets = new WeakMap<TerraformStack, TerraformAsset>();

/** The program's path within the synthesized stack, which can therefore be moved. */
function cliPath(scope: Construct): string {
  const stack = TerraformStack.of(scope);
  const id = "kube-cluster-program";
  const path = join(dirname(require.resolve("cdktf-kube-cluster/package.json")), "dist", "kube-cluster.cjs");
  const asset = assets.get(stack) ?? new TerraformAsset(stack, id, { path, assetHash: "bundle" });
  assets.set(stack, asset);
  return asset.path;
}

/** Runs a step in each plan. */
export class ExternalStep<Step extends keyof Queries> extends DataExternal {
  constructor(scope: Construct, id: string, step: Step, request: () => Queries[Step]) {
    requireProvider(scope, "external");
    super(scope, id, {
      program: ["node", cliPath(scope), "terraform", step],
      query: { request: lazily(() => expr`sensitive(jsonencode(${document(request())}))`) },
    });
  }

  /** One field of the answer. Only that field crosses to another stack. */
  answer(field: string): string {
    return this.getStringAttribute(/^\w+$/.test(field) ? `result.${field}` : `result["${field}"]`);
  }
}

/** A resource that does nothing but run a step, or hold secrets: unlike `terraform_data`, it never prints them. */
export class SensitiveTriggers extends NullResource {
  constructor(scope: Construct, id: string) {
    requireProvider(scope, "null");
    super(scope, id);
  }

  trigger(field: string): string {
    return this.getStringAttribute(`triggers.${field}`);
  }

  /** `request` is an expression. A sensitive one would make Terraform hide the step's progress. */
  runOnCreate(step: keyof Actions, request: string): void {
    const packed = named(this, "request", nonsensitive(expr`base64gzip(jsonencode(${request}))`));
    const pieces = expr`range(ceil(length(${packed}) / ${PIECE_LENGTH}))`;
    const piece = expr`substr(${packed}, i * ${PIECE_LENGTH}, ${PIECE_LENGTH})`;
    provision(this, step, {
      environment: expr`{ for i in ${pieces} : join("", [${ENVIRONMENT_PREFIX}, i]) => ${piece} }`,
    });
  }
}

/** Runs a step before the resource is destroyed. `request` may refer to `self` and `each.key`, and nothing else. */
export function runBeforeDestroy(resource: TerraformResource, step: keyof Actions, request: () => object): void {
  provision(resource, step, { when: "destroy", environment: environmentFor(lazily(() => expr`${request()}`)) });
}

/** Runs a step once the resource has been made. `request` is small, and may refer to `self`. */
export function runAfterCreate<Step extends keyof Actions>(
  resource: TerraformResource,
  step: Step,
  request: () => Actions[Step],
): void {
  provision(resource, step, { environment: environmentFor(lazily(() => document(request()))) });
}

function environmentFor(request: unknown): object {
  return { [`${ENVIRONMENT_PREFIX}0`]: nonsensitive(expr`base64gzip(jsonencode(${request}))`) };
}

function provision(resource: TerraformResource, step: keyof Actions, settings: object): void {
  const command = { interpreter: ["node", cliPath(resource)], command: `terraform ${step}` };
  const all = [...(provisioners.get(resource) ?? []), { "local-exec": { ...command, ...settings } }];
  provisioners.set(resource, all);
  resource.addOverride("provisioner", all);
}
