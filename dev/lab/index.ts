export { attachLab, startLab, stopLab } from "./client/lab";
export { whyLabCannotRun } from "./host";
export { ADDRESSES, AUTOSCALER_STAND_IN, BUSYBOX_IMAGE, KUBERNETES_VERSIONS, PROXY_URL, ZONES } from "./constants";
export type * from "./types";
export type { PartName } from "./parts";
