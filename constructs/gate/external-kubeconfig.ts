import { Annotations, Token } from "cdktf";
import type { Construct } from "constructs";
import { type KubeconfigSource, loadKubeconfig } from "../../lib/kube";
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

/** A kubeconfig that the library did not create. */
export class ExternalKubeconfig {
  private readonly source: KubeconfigSource;
  /** A provider's `exec` block must be declared at synth, so it is kept only if synth can read the kubeconfig. */
  private readonly keepExec: boolean = false;

  constructor(owner: Construct, kubeconfig: string, context: string | undefined) {
    const isKnown = !Token.isUnresolved(kubeconfig);
    const isText = /[\n{]/.test(kubeconfig);
    this.source = isText ? { text: kubeconfig, context } : { path: userPath(kubeconfig), context };
    if (!isKnown || Token.isUnresolved(context)) return;
    try {
      const { exec, clientKey, token, password } = loadKubeconfig(isText ? this.source : { path: kubeconfig, context });
      this.keepExec = exec !== undefined;
      if (isText && (clientKey ?? token ?? password)) {
        Annotations.of(owner).addWarning("kubeconfig: its credentials are written to cdktf.out; give its path instead");
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The file may exist only where the stack is deployed.
      if (!isText && error instanceof MissingFileError) Annotations.of(owner).addWarning(error.message);
      else throwIfAny(owner.node.path, [{ prop: "kubeconfig", message: error.message }]);
    }
  }

  credentials(scope: Construct): KubeCredentials {
    const { source: kubeconfig, keepExec } = this;
    const query = new ExternalStep(scope, "connection", "connection", () => ({ kubeconfig, keepExec }));
    registerPlumbing(query);
    // The step reads the kubeconfig in each plan. It is disabled when unused, because a gate can outlive its
    // kubeconfig.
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
    const field = (name: string): [string, string] => [
      name,
      expr`lookup(jsondecode(${answer("fields")}), ${name}, null)`,
    ];
    return {
      login: { kubeconfig },
      fields: Object.fromEntries([...FIELDS, ...(keepExec ? ["exec"] : [])].map(field)),
      kubeconfig: answer("kubeconfig"),
    };
  }
}
