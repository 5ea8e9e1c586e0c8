// Traefik publishes only a Helm chart, so we define its objects here. This setup serves only Ingress objects.
import { isIP } from "node:net";
import type { Addon } from "../model/addon";
import { POOL_LABEL } from "../model/released-names";
import type { IngressSpec } from "../model/settings";
import { daemonSet, literal } from "./objects";

/** The ports on the load balancer and on the pool's nodes. */
export const INGRESS_PORTS = [
  { name: "http", port: 80 },
  { name: "https", port: 443 },
];

export const INGRESS_CONTROLLER = daemonSet("traefik", "kube-ingress");
export const TRAEFIK_IMAGE = "docker.io/library/traefik:v3.7.11";

const RBAC = "rbac.authorization.k8s.io";
const ROLE = "kube-cluster:traefik";
const PING_PORT = 9000;
/** Traefik runs unprivileged, so its container ports are this much higher than the host ports. */
const PORT_OFFSET = 8000;

const { name, namespace } = INGRESS_CONTROLLER;

/** `address` is what the status of each Ingress shows. */
export function ingressAddon(ingress: IngressSpec, address: string | undefined): Addon {
  const ingressClass = {
    apiVersion: "networking.k8s.io/v1",
    kind: "IngressClass",
    metadata: { name, annotations: { "ingressclass.kubernetes.io/is-default-class": String(ingress.defaultClass) } },
    spec: { controller: "traefik.io/ingress-controller" },
  };
  // The stricter Pod Security levels forbid host ports.
  const labels = { "pod-security.kubernetes.io/enforce": "privileged" };
  const namespaceObject = { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace, labels } };
  return { name: "ingress", objects: [namespaceObject, ...permissions(), ingressClass, controller(ingress, address)] };
}

function permissions(): object[] {
  const verbs = ["get", "list", "watch"];
  const rules = [
    { apiGroups: [""], resources: ["configmaps", "namespaces", "nodes", "secrets", "services"], verbs },
    { apiGroups: [""], resources: ["pods"], verbs: ["get"] },
    { apiGroups: ["discovery.k8s.io"], resources: ["endpointslices"], verbs },
    { apiGroups: ["networking.k8s.io"], resources: ["ingressclasses", "ingresses"], verbs },
    { apiGroups: ["networking.k8s.io"], resources: ["ingresses/status"], verbs: ["update"] },
  ];
  return [
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name, namespace } },
    { apiVersion: `${RBAC}/v1`, kind: "ClusterRole", metadata: { name: ROLE }, rules },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: ROLE },
      roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: ROLE },
      subjects: [{ kind: "ServiceAccount", name, namespace }],
    },
  ];
}

function traefikArgs({ args }: IngressSpec, address: string | undefined): string[] {
  const provider = "--providers.kubernetesingress";
  return [
    `--entrypoints.web.address=:${PORT_OFFSET + 80}`,
    `--entrypoints.websecure.address=:${PORT_OFFSET + 443}`,
    "--entrypoints.websecure.http.tls=true",
    `--entrypoints.traefik.address=:${PING_PORT}`,
    "--ping=true",
    "--global.checknewversion=false",
    `${provider}=true`,
    ...(address ? [`${provider}.ingressendpoint.${isIP(address) ? "ip" : "hostname"}=${address}`] : []),
    ...args,
  ].map(literal);
}

function controller(ingress: IngressSpec, address: string | undefined): object {
  const probe = { httpGet: { path: "/ping", port: PING_PORT } };
  const container = {
    name,
    image: ingress.image ?? TRAEFIK_IMAGE,
    args: traefikArgs(ingress, address),
    ports: INGRESS_PORTS.map(({ name, port }) => ({ name, containerPort: PORT_OFFSET + port, hostPort: port })),
    readinessProbe: probe,
    livenessProbe: probe,
    resources: { requests: { cpu: "50m", memory: "64Mi" } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
  };
  const pods = {
    serviceAccountName: name,
    priorityClassName: "system-cluster-critical",
    ...(ingress.pool && { nodeSelector: { [POOL_LABEL]: ingress.pool }, tolerations: [{ operator: "Exists" }] }),
    securityContext: { runAsUser: 65532, runAsGroup: 65532, seccompProfile: { type: "RuntimeDefault" } },
    containers: [container],
  };
  const labels = { "app.kubernetes.io/name": name };
  return {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name, namespace },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pods } },
  };
}
