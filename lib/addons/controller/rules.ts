// What the controller's pod may do. Each feature adds only the rules that it needs.
import { CONTROLLER, type ControllerSettings } from "../../model/controller";

const LEASES = "coordination.k8s.io";

function allow(verbs: string, group: string, resources: string, ...resourceNames: string[]): object {
  const names = resourceNames.length > 0 ? { resourceNames } : {};
  return { verbs: verbs.split(" "), apiGroups: [group], resources: resources.split(" "), ...names };
}

/** The key "" stands for the whole cluster. */
type RulesByNamespace = Readonly<Partial<Record<string, readonly object[]>>>;

const READ = "get list watch";
const READ_PAYLOADS = allow("get", "", "secrets");

const BY_FEATURE: Readonly<Record<keyof ControllerSettings, RulesByNamespace>> = {
  autoRepair: { "": [allow("list", "", "pods persistentvolumes")], [CONTROLLER]: [READ_PAYLOADS] },
  osUpdates: {
    "": [allow("list", "", "pods"), allow("create", "", "pods/eviction")],
    // The checks of the quorum ask etcd and the API servers directly.
    "kube-system": [allow("get", "", "pods/proxy")],
    "kube-node-lease": [allow("list", LEASES, "leases")],
  },
  // The autoscaler simulates the scheduler, so it reads what the scheduler reads.
  autoscaler: {
    "": [
      allow(READ, "", "nodes pods namespaces services replicationcontrollers persistentvolumes persistentvolumeclaims"),
      allow(READ, "apps", "daemonsets replicasets statefulsets"),
      allow(READ, "batch", "jobs"),
      allow(READ, "policy", "poddisruptionbudgets"),
      allow(READ, "storage.k8s.io", "storageclasses csinodes csidrivers csistoragecapacities volumeattachments"),
      allow(READ, "resource.k8s.io", "resourceslices resourceclaims deviceclasses"),
      allow("update", "", "nodes"),
      allow("create", "", "pods/eviction"),
      allow("create patch", "", "events"),
    ],
    [CONTROLLER]: [
      READ_PAYLOADS,
      allow(`${READ} create`, "", "configmaps"),
      allow("update delete", "", "configmaps", "cluster-autoscaler-status"),
    ],
  },
};

/** Returns the rules of every namespace in which any feature has some, so that a caller can delete the empty roles. */
export function controllerRules(settings: ControllerSettings | undefined, recordName: string): Map<string, object[]> {
  const always: RulesByNamespace = {
    "": [allow("get list patch", "", "nodes")],
    // Events about Nodes belong in this namespace.
    default: [allow("create", "", "events")],
    "kube-system": [allow("get", "", "configmaps", recordName)],
    [CONTROLLER]: [allow("list", "", "configmaps"), allow("get list create update delete", LEASES, "leases")],
  };
  const used = Object.entries(BY_FEATURE).filter(([feature]) => settings?.[feature as keyof ControllerSettings]);
  const parts = settings ? [always, ...used.map(([, rules]) => rules)] : [];
  const namespaces = [always, ...Object.values(BY_FEATURE)].flatMap(Object.keys);
  return new Map(namespaces.map((namespace) => [namespace, parts.flatMap((rules) => rules[namespace] ?? [])]));
}
