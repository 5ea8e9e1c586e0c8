// The controller's DaemonSet. The official Node.js image runs our program from a ConfigMap, so we publish no image.
import { CONFIG, CONTROLLER, type AutoscalerSettings, GRPC_ADDRESS, STARTED_PORT } from "../../model/controller";
import { POOL_LABEL } from "../../model/released-names";
import { minorOf } from "../../util/version";
import { CONTROL_PLANE, literal } from "../objects";

export const NODE_IMAGE = "docker.io/library/node:22.22.3-slim";
/** Oldest first. Each release simulates the scheduler of its own minor. */
const AUTOSCALER_VERSIONS = ["1.33.6", "1.34.5", "1.35.2", "1.36.1"];

/** The ConfigMap with the program, and the Secret with the proxy variables, which may contain a password. */
export const PROGRAM = { configMap: "program", key: "controller.cjs", folder: "/opt/controller" } as const;
export const ENVIRONMENT_SECRET = "environment";
const AUTOSCALER_CONFIG = "autoscaler.json";

/** The program mostly waits, so V8 can trade speed for memory. Without these flags, it takes more than 100 MB. */
export const NODE_FLAGS = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--v8-pool-size=1"];

export function programFiles(program: string): Record<string, string> {
  // Nova can take much longer to list or create servers than the autoscaler's default of 5 s.
  return { [PROGRAM.key]: program, [AUTOSCALER_CONFIG]: JSON.stringify({ address: GRPC_ADDRESS, grpc_timeout: "2m" }) };
}

export function autoscalerImage(kubernetesVersion: string): string {
  const version = AUTOSCALER_VERSIONS.find((each) => minorOf(each) === minorOf(kubernetesVersion));
  return `registry.k8s.io/autoscaling/cluster-autoscaler:v${version ?? AUTOSCALER_VERSIONS.at(-1)}`;
}

const PROGRAM_MOUNT = { name: "program", mountPath: PROGRAM.folder, readOnly: true };
const UNPRIVILEGED = {
  securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
  terminationMessagePolicy: "FallbackToLogsOnError",
};

const CONTROLLER_CONTAINER = {
  ...UNPRIVILEGED,
  name: "controller",
  image: NODE_IMAGE,
  command: ["node", ...NODE_FLAGS, `${PROGRAM.folder}/${PROGRAM.key}`, `${CONFIG.folder}/${CONFIG.key}`],
  env: Object.entries({ NODE_NAME: "spec.nodeName", POD_IP: "status.podIP" }).map(([name, fieldPath]) => ({
    name,
    valueFrom: { fieldRef: { fieldPath } },
  })),
  envFrom: [{ secretRef: { name: ENVIRONMENT_SECRET } }],
  volumeMounts: [PROGRAM_MOUNT, { name: "config", mountPath: CONFIG.folder, readOnly: true }],
  resources: { requests: { cpu: "10m", memory: "100Mi" }, limits: { memory: "300Mi" } },
  startupProbe: { tcpSocket: { port: STARTED_PORT }, periodSeconds: 2, failureThreshold: 90 },
};

function autoscalerContainer({ image, extraArgs }: AutoscalerSettings, kubernetesVersion: string): object {
  const flags = {
    "cloud-provider": "externalgrpc",
    "cloud-config": `${PROGRAM.folder}/${AUTOSCALER_CONFIG}`,
    namespace: CONTROLLER,
    // Each zone of a pool is a group of its own. The autoscaler refuses a label to balance by beside one to ignore.
    "balance-similar-node-groups": "true",
    ...(!("balancing-ignore-label" in extraArgs) && { "balancing-label": POOL_LABEL }),
    // Otherwise an empty group would be judged by its last node for years, whatever its pool is by then.
    "node-info-cache-expire-time": "1m",
    // After a failed deletion it would uncordon the node, even if a deploy has cordoned it since.
    "cordon-node-before-terminating": "false",
    ...extraArgs,
  };
  return {
    ...UNPRIVILEGED,
    name: "cluster-autoscaler",
    image: image ?? autoscalerImage(kubernetesVersion),
    command: ["/cluster-autoscaler"],
    args: Object.entries(flags).flatMap(([name, values]) =>
      [values].flat().map((value) => literal(`--${name}=${value}`)),
    ),
    volumeMounts: [PROGRAM_MOUNT],
    resources: { requests: { cpu: "20m", memory: "100Mi" } },
  };
}

/** Drains ignore a DaemonSet, so the controller can drain its own node. A new `configHash` restarts the pods. */
export function controllerDaemonSet(
  autoscaler: AutoscalerSettings | undefined,
  kubernetesVersion: string,
  configHash: string,
): object {
  const labels = { "app.kubernetes.io/name": CONTROLLER };
  const pod = {
    serviceAccountName: CONTROLLER,
    automountServiceAccountToken: true,
    nodeSelector: { [CONTROL_PLANE]: "" },
    tolerations: [{ operator: "Exists" }],
    priorityClassName: "system-cluster-critical",
    // CoreDNS may be on the very nodes that need a repair.
    dnsPolicy: "Default",
    securityContext: {
      runAsNonRoot: true,
      runAsUser: 65532,
      runAsGroup: 65532,
      seccompProfile: { type: "RuntimeDefault" },
    },
    containers: [CONTROLLER_CONTAINER, ...(autoscaler ? [autoscalerContainer(autoscaler, kubernetesVersion)] : [])],
    volumes: [
      { name: "program", configMap: { name: PROGRAM.configMap } },
      { name: "config", secret: { secretName: CONFIG.secret } },
    ],
  };
  return {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name: CONTROLLER },
    spec: {
      selector: { matchLabels: labels },
      // A pod with old settings must not go on acting, and a control plane that is down must not hold the others back.
      updateStrategy: { rollingUpdate: { maxUnavailable: "100%" } },
      template: { metadata: { labels, annotations: { "kube-cluster/settings": configHash } }, spec: pod },
    },
  };
}
