/** The module from which an app on each framework imports the library. */
export const ENTRY_POINTS = { cdktf: "cdktf-kube-cluster", cdktn: "cdktf-kube-cluster/cdktn" } as const;
export type Framework = keyof typeof ENTRY_POINTS;
