// Names that users have stored: in Terraform state, in their clusters and on their nodes. They keep their spelling even
// where the code now uses another word, because a new spelling would replace resources or restart nodes.
//
// Some stored names are fields of a type, and are therefore not repeated here:
// - Every field in settings.ts and of `NodeModel`. `revisionOf` hashes their names.
// - The fields of `DestroyContext` and `CloudDestroyContext` (`markName`), which are frozen in triggers.
// - The keys of `ClusterSecrets`. In `fileSetSecret` and `fileSetSigningKey`, "file set" means a node config.
// - `stamp` and `stamps` in the JSON files that the node scripts read. They contain config hashes and a restore's time.
// - `founding` in node.json, in `EtcdDisk` and in unit names. It means that a member may bootstrap etcd.
// - The nodes' files file-set.key, file-set.pub, inventory.json and offered.json, and the `SAID` variable. During an
//   update, the scripts of two releases share them.
// The exports and props keep their spelling too, such as `AuthorityOptions` and `certificates.authorities` for CAs.
// The tests in test/released fail if any of these changes.

/** Construct ids whose class has another name. An id is part of the address of every resource below it. */
export const CONSTRUCT_IDS = {
  nodeLifecycle: "fleet",
  secretsCheckpoint: "safe",
  pendingChanges: "delivery",
  resourceQuota: "budget",
  bootstrapVolumes: "founders",
} as const;

/** The trigger of a drain and of the teardown that contains their `DestroyContext`. */
export const DESTROY_CONTEXT_TRIGGER = "farewell";

/** The namespace through which updated node configs reach the nodes. */
export const UPDATE_NAMESPACE = "kube-cluster-file-sets";

export const POOL_LABEL = "node.kubernetes.io/pool";

/** A PreferNoSchedule taint on a node that may be drained next. */
export const NEXT_TO_LEAVE = "kube-cluster/next-to-leave";

export const ANNOTATIONS = {
  // The node's scripts write these.
  /** The revision of the config that the node runs. */
  revision: "kube-cluster/revision",
  /** The serial number of that config. */
  serial: "kube-cluster/serial",
  /** The progress of the latest update, as "STATE SERIAL DETAIL". */
  update: "kube-cluster/update",
  /** The config hash of the container runtime. */
  runtime: "kube-cluster/runtime",
  /** When the node's certificates expire. */
  expiry: "kube-cluster/certificates-expire-at",
  /** The stage of a rotation that the node's keys belong to. See `rotationLabel`. */
  rotation: "kube-cluster/rotation",
  /** The revision whose add-ons a control plane has applied. */
  addons: "kube-cluster/addons",
  addonsError: "kube-cluster/addons-error",
  /** The id of the boot in which the operating system asked for a reboot. */
  rebootRequired: "kube-cluster/reboot-required",
  /** The same id, from a node that reboots as soon as the controller permits it. */
  awaitsReboot: "kube-cluster/awaits-reboot",

  // The controller writes these. See maintenance.ts.
  repair: "kube-cluster/repair",
  osUpdate: "kube-cluster/os-update",

  // The gate and the drains write these.
  /** The keys of the labels that we set. Only these may be removed again. */
  ownedLabels: "kube-cluster/labels",
  /** The taints that we set. Only these may be removed again. */
  ownedTaints: "kube-cluster/taints",
  /** What we did to take the node out of service, so that we undo only that. */
  cordonedByUs: "kube-cluster/withdrawn",
  /** Set from the moment that a node is sent an update until it has been checked. */
  rolling: "kube-cluster/rolling",
  /** The last request of the `reboot` prop that the node has carried out. */
  rebooted: "kube-cluster/rebooted-for",
  /** A drain's progress, which the other drains of the same Terraform run read. */
  leaving: "kube-cluster/leaving",
} as const;
