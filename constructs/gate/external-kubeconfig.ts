import { Annotations, Token } from "cdktf";
import type { Construct } from "constructs";
import { type Connection, type KubeconfigSource, loadKubeconfig } from "../../lib/kube";
import { throwIfAny } from "../../lib/props/problems";
import { InputError, MissingFileError } from "../../lib/util/input-error";
import { deferred, expr, lazily } from "../terraform/expression";
import { userPath } from "../terraform/paths";
import { registerPlumbing } from "../terraform/plumbing";
import { ExternalStep } from "../terraform/steps";
import type { KubeCredentials } from "./gated-connection";

const FIELDS = [
  "host",
  "clusterCaCertificate",
  "clientCertificate",
  "clientKey",
  "token",
  "username",
  "password",
  "proxyUrl",
  "tlsServerName",
  "insecure",
];

/** Checks a kubeconfig that the library did not create. The result reads its credentials in the stack of `scope`. */
export function externalCredentials(
  owner: Construct,
  kubeconfig: string,
  context: string | undefined,
): (scope: Construct) => KubeCredentials {
  const isText = /[\n{]/.test(kubeconfig);
  const source = isText ? { text: kubeconfig, context } : { path: userPath(kubeconfig), context };
  const isKnown = !Token.isUnresolved(kubeconfig) && !Token.isUnresolved(context);
  const loaded = isKnown ? loadAtSynth(owner, isText ? source : { path: kubeconfig, context }) : undefined;
  if (isText && (loaded?.clientKey ?? loaded?.token ?? loaded?.password)) {
    Annotations.of(owner).addWarning("kubeconfig: its credentials are written to cdktf.out; give its path instead");
  }
  // A provider's `exec` block must be declared at synth, so it is kept only if synth can read the kubeconfig.
  return (scope) => readInEachPlan(scope, source, loaded?.exec !== undefined);
}

function loadAtSynth(owner: Construct, source: KubeconfigSource): Connection | undefined {
  try {
    return loadKubeconfig(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The file may exist only where the stack is deployed.
    if ("path" in source && error instanceof MissingFileError) Annotations.of(owner).addWarning(error.message);
    else throwIfAny(owner.node.path, [{ prop: "kubeconfig", message: error.message.replace(/^kubeconfig[:,]? /, "") }]);
    return undefined;
  }
}

function readInEachPlan(scope: Construct, kubeconfig: KubeconfigSource, keepExec: boolean): KubeCredentials {
  const query = new ExternalStep(scope, "connection", "connection", () => ({ kubeconfig, keepExec }));
  registerPlumbing(query);
  // The step is disabled when unused, because a gate can outlive its kubeconfig.
  let isUsed = false;
  query.addOverride(
    "count",
    deferred(() => (isUsed ? undefined : 0)),
  );
  const answer = (name: string): string =>
    lazily(() => {
      isUsed = true;
      return query.answer(name);
    });
  const field = (name: string): string => expr`lookup(jsondecode(${answer("fields")}), ${name}, null)`;
  const names = keepExec ? [...FIELDS, "exec"] : FIELDS;
  return {
    login: { kubeconfig },
    fields: Object.fromEntries(names.map((name) => [name, field(name)])),
    kubeconfig: answer("kubeconfig"),
  };
}
