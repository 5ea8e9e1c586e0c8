export const PORTS = {
  api: 6443,
  kubelet: 10250,
  controllerManager: 10257,
  scheduler: 10259,
  etcdClient: 2379,
  etcdPeer: 2380,
  etcdMetrics: 2381,
  /** An etcd member answers on this port while it has no data and may bootstrap a cluster. */
  etcdBootstrap: 2382,
  /** `kube-cluster backup` gets a snapshot from this port, which listens on loopback only. */
  snapshotExport: 2383,
} as const;
