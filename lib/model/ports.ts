export const PORTS = {
  api: 6443,
  kubelet: 10250,
  controllerManager: 10257,
  scheduler: 10259,
  etcdClient: 2379,
  etcdPeer: 2380,
  etcdMetrics: 2381,
  /** Where a founding member says that it is still empty. */
  etcdFounding: 2382,
  /** On loopback, where `kube-cluster backup` gets a snapshot. */
  snapshotExport: 2383,
} as const;
