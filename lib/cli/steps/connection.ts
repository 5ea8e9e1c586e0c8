import { loadKubeconfig } from "../../kube";
import { CredentialSource } from "../../kube/credentials";
import { kubeconfigOf } from "../../kube/kubeconfig-text";
import type { Queries } from "../../model/steps";

/** Converts an external kubeconfig to provider fields. An exec plugin that synth could not see is run here. */
export async function connection({ kubeconfig, keepExec }: Queries["connection"]): Promise<Record<string, string>> {
  const loaded = loadKubeconfig(kubeconfig);
  if (loaded.impersonate) {
    throw new Error("kubeconfig: its user acts as another (`as`), which providers cannot do; choose another context");
  }
  const credential = keepExec ? {} : await new CredentialSource(loaded, new AbortController().signal).get();
  const { exec, ...fields } = { ...loaded, ...credential };
  const execFields = exec && {
    api_version: exec.apiVersion,
    command: exec.command,
    args: exec.args ?? [],
    env: exec.env ?? {},
  };
  return {
    fields: JSON.stringify({ ...fields, exec: keepExec ? execFields : undefined }),
    kubeconfig: kubeconfigOf(loaded),
  };
}
