// Small builders for Kubernetes objects and patches.
import { createHash } from "node:crypto";
import type { Workload } from "../model/addon";

export const SYSTEM_NAMESPACE = "kube-system";

export function daemonSet(name: string, namespace = SYSTEM_NAMESPACE): Workload {
  return { kind: "DaemonSet", name, namespace };
}

export function deployment(name: string, namespace = SYSTEM_NAMESPACE): Workload {
  return { kind: "Deployment", name, namespace };
}

export function configMap(name: string, namespace: string, data: Readonly<Record<string, string>>): object {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace }, data };
}

export function secret(name: string, values: Readonly<Record<string, string>>): object {
  const data = Object.entries(values).map(([key, value]) => [key, Buffer.from(value).toString("base64")] as const);
  const metadata = { name, namespace: SYSTEM_NAMESPACE };
  return { apiVersion: "v1", kind: "Secret", metadata, data: Object.fromEntries(data) };
}

/** Escapes `$`, because Kubernetes expands `$(NAME)` in a container's arguments and environment. */
export function literal(value: string): string {
  return value.replaceAll("$", () => "$$");
}

export function environment(values: Readonly<Record<string, string>>): object[] {
  return Object.entries(values).map(([name, value]) => ({ name, value: literal(value) }));
}

/** Patches a workload's pods. The pods read `settings` only at start, so a hash of it makes a change restart them. */
export function podPatch({ kind, name, namespace }: Workload, spec: object, settings: unknown): object {
  const digest = createHash("sha256").update(JSON.stringify(settings)).digest("hex").slice(0, 16);
  const template = { metadata: { annotations: { "kube-cluster/settings": `sha256-${digest}` } }, spec };
  return { apiVersion: "apps/v1", kind, metadata: { name, namespace }, spec: { template } };
}
