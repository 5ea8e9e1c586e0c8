export { ApiClient, type ApiResponse, type RequestOptions, type SendOptions } from "./client";
export type { Connection, ExecPlugin, Impersonation } from "./connection";

export { loadKubeconfig, type KubeconfigSource } from "./kubeconfig";
export { findCondition } from "./objects";
export type { Condition, KubeList, KubeObject, Lease, Node, ObjectMeta, Pod } from "./objects";
