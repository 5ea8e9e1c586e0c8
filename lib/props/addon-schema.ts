// For synth only: the deploy-time program must import nothing but types from here.
import { z } from "zod";
import type { Download, NodeTraffic, Workload } from "../model/addon";
import type { ManifestSpec } from "../model/settings";
import { isToken } from "../util/tokens";
import { manifestFault } from "./manifest-syntax";
import * as is from "./values";

export { addonProblems, addonWarnings, type AddonChoices } from "./addon-rules";

const downloadSchema: is.Schema<Download> = is.object({ url: is.orToken(is.httpUrl), sha256: is.sha256 });

const PORT_PROTOCOLS: readonly NodeTraffic["protocol"][] = ["tcp", "udp", 6, 17, 132];

const trafficSchema: is.Schema<NodeTraffic> = is
  .object({
    protocol: z.union([is.oneOf("tcp", "udp", "icmp"), is.integer(1, 255)]),
    port: is.port.optional(),
    endPort: is.port.optional(),
  })
  .superRefine(({ protocol, port, endPort }, context) => {
    if (port !== undefined && !PORT_PROTOCOLS.includes(protocol)) {
      const message = `is given for protocol ${protocol}, which has no ports; remove it`;
      context.addIssue({ code: "custom", path: ["port"], input: port, message });
    }
    if (endPort !== undefined && (port === undefined || port > endPort)) {
      const message = "does not end a range; set port to the first port and endPort to the last";
      context.addIssue({ code: "custom", path: ["endPort"], input: endPort, message });
    }
  });

const workloadSchema: is.Schema<Workload> = is.object({
  kind: is.oneOf("Deployment", "DaemonSet"),
  name: is.objectName,
  namespace: is.shortName(63).default("kube-system"),
});

export const cniSchema = is
  .object({
    type: is
      .oneOf("canal", "calico", "flannel", "weavenet", "weave", "none", "custom")
      .transform((type) => (type === "weave" ? "weavenet" : type))
      .default("canal"),
    version: is
      .parsed(
        (value) => /^(?:v(?=\d))?(latest|\d+\.\d+\.\d+)$/.exec(value.toLowerCase())?.[1],
        'is not a version; give "latest" or a release such as "3.32.1"',
      )
      .default("latest"),
    manifest: downloadSchema.optional(),
    ports: is.list(trafficSchema, 32).default([]),
    mtu: is.integer(576, 9216).optional(),
    workloads: is.list(workloadSchema, 32).default([]),
  })
  .prefault({});

export const provisionerSchema = is.matching(
  /^(?:[a-z0-9][a-z0-9.-]*\/)?[a-z0-9](?:[\w.-]{0,61}[a-z0-9])?$/i,
  'is not a provisioner; give a CSI driver\'s name, such as "nfs.csi.k8s.io"',
);

export const storageClassShape = {
  name: is.objectName,
  provisioner: provisionerSchema,
  parameters: z.record(is.matching(/./, "is empty; give a name"), is.text).default({}),
  reclaimPolicy: is.oneOf("Delete", "Retain").default("Delete"),
  allowVolumeExpansion: z.boolean().optional(),
  volumeBindingMode: is.oneOf("WaitForFirstConsumer", "Immediate").default("WaitForFirstConsumer"),
  default: z.boolean().optional(),
};
const storageClassSchema = is.object(storageClassShape);

export const storageClassesSchema = is.list(storageClassSchema, 64).default([]);

const manifestSchema = is
  .object({
    name: is.objectName,
    inline: is.text.optional(),
    url: is.orToken(is.httpUrl).optional(),
    sha256: is.sha256.optional(),
  })
  .transform(({ name, inline, url, sha256 }, context): ManifestSpec => {
    const refuse = (path: string[], input: unknown, message: string): never => {
      context.issues.push({ code: "custom", path, input, message });
      return z.NEVER;
    };
    if (inline !== undefined && url === undefined && sha256 === undefined) {
      const fault = isToken(inline) ? undefined : manifestFault(inline);
      return fault === undefined ? { name, inline } : refuse(["inline"], inline, fault);
    }
    if (inline === undefined && url !== undefined && sha256 !== undefined) return { name, url, sha256 };
    return refuse([], name, "needs exactly one source; give either inline, or url and sha256");
  });

export const manifestsSchema = is.list(manifestSchema, 64).default([]);

const ingressOptionsSchema = is.object({
  pool: is.shortName(63).optional(),
  image: is.orToken(is.matching(/^\w[\w.:/@-]*$/, 'is not an image; give one such as "traefik:v3.7.11"')).optional(),
  defaultClass: z.boolean().default(true),
  args: is
    .list(is.orToken(is.matching(/^--\w/, 'is not an argument; give one such as "--accesslog=true"')), 64)
    .default([]),
});

/** `true` gives the defaults, and `false` nothing. */
export const ingressSchema = z
  .union([z.boolean(), ingressOptionsSchema])
  .optional()
  .transform((value) => (value === true ? ingressOptionsSchema.parse({}) : value === false ? undefined : value));
