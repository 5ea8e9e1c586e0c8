import type { Log } from "../build/cache";
import { cilium } from "./cilium";
import { conformance, CONFORMANCE_VERSION } from "./conformance";
import { controller } from "./controller";
import { csiSidecars } from "./csi-sidecars";
import { flannel } from "./flannel";
import { etcd37, kubernetes } from "./kubernetes";
import { gatewayApi, metricsServer, snapshotController } from "./optional-add-ons";
import type { Part } from "./part";
import { traefik } from "./traefik";
import { virtualMachine } from "./virtual-machine";

export const PARTS = {
  cilium,
  controller,
  "csi-sidecars": csiSidecars,
  flannel,
  traefik,
  "metrics-server": metricsServer,
  "snapshot-controller": snapshotController,
  "gateway-api": gatewayApi,
  "kubernetes-1.35": (log) => kubernetes("1.35.4", log),
  "kubernetes-1.36": (log) => kubernetes(CONFORMANCE_VERSION, log),
  "kubernetes-1.37": async (log) => kubernetes("1.37.2", log, [await etcd37()]),
  conformance,
  "virtual-machine": virtualMachine,
} satisfies Record<string, (log: Log) => Promise<Part>>;

export type PartName = keyof typeof PARTS;
