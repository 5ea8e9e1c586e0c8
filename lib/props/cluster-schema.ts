import { z } from "zod";
import { SUPPORTED_MINORS } from "../addons/binaries";
import type { ControllerSettings } from "../model/controller";
import { AUDIT_LOG_DAYS, NEWEST_DEFAULTS } from "../model/defaults";
import { ROTATION_STAGES } from "../model/rotation";
import type { IngressSpec, StorageClassSpec } from "../model/settings";
import { LONGEST_VALIDITY_MS } from "../pki/renewal";
import { MAX_CLUSTER_NAME_LENGTH } from "../util/short-name";
import { minorOf, parseVersion } from "../util/version";
import { addonsSchema, cniSchema, manifestsSchema } from "./addon-schema";
import { backupSchema } from "./backup-schema";
import { componentShape, configFields, extraArgs } from "./component-schema";
import { osUpdatesSchema } from "./controller-schema";
import { countOrPercentage, healthSchema } from "./health-schema";
import { filesSchema, unitsSchema } from "./node-schema";
import * as v from "./values";

const MINUTE = 60_000;
const YEAR = 365 * 24 * 60 * MINUTE;

const version = v.parsed(
  (value) => {
    const known = parseVersion(value);
    return known !== undefined && SUPPORTED_MINORS.some((minor) => minor === minorOf(known)) ? known : undefined;
  },
  `is not a supported version; use one of ${SUPPORTED_MINORS.join(", ")}, alone or with a patch number`,
);

const sshKey = v.orToken(
  v.matching(
    /^(?:[^\r\n]+ )?(?:ssh|ecdsa|sk)-[\w@.-]+[ \t]+AAAA[A-Za-z0-9+/]+=*(?:[ \t][^\r\n]*)?$/,
    'is not one public key; give the line in your .pub file, such as "ssh-ed25519 AAAA..."',
  ),
);

/** A URL that may contain a password only if it is a Terraform value. */
const urlWithoutPassword = v.orToken(
  v.httpUrl.refine((url) => !new URL(url).password, "contains a password; pass it as a sensitive TerraformVariable"),
);

const mirrors = v.object({
  binaries: urlWithoutPassword.optional(),
  manifests: urlWithoutPassword.optional(),
  images: z
    .record(
      v.matching(/^[a-z0-9][a-z0-9.-]*(:\d+)?$/, 'is not a registry; give one such as "docker.io"'),
      urlWithoutPassword,
    )
    .default({}),
  checksums: z
    .record(
      v.parsed((key) => /^(?:https?:\/\/)?(\S+\/\S+)$/.exec(key)?.[1], "is not a download; give its HOST/PATH"),
      v.sha256,
    )
    .default({}),
});

/** Also accepts a boolean: `true` selects the default options, and `false` turns the feature off. */
export function switchable<Output>(
  schema: v.Schema<Output>,
  byDefault: boolean,
): z.ZodPrefault<v.Schema<Output | undefined>> {
  return z
    .preprocess((value) => (value === true ? {} : value === false ? undefined : value), schema.optional())
    .prefault(byDefault);
}

const apiServer = v.object({
  extraSans: v.list(v.orToken(v.host), 64).default([]),
  extraArgs,
  oidc: v
    .object({
      issuerUrl: v.orToken(v.httpUrl.refine((url) => url.startsWith("https:"), "is not HTTPS; give an https:// URL")),
      clientId: v.nonEmpty,
      usernameClaim: v.nonEmpty.optional(),
      usernamePrefix: v.text.optional(),
      groupsClaim: v.nonEmpty.optional(),
      groupsPrefix: v.text.optional(),
      caCertificate: v.pemCertificates.optional(),
    })
    .optional(),
  // It stays undefined if it is not given, because its default depends on the edition.
  auditLog: z
    .preprocess(
      (value) => (value === true ? {} : value === false ? undefined : value),
      v.object({ policy: v.text.optional(), maxAgeDays: v.integer(1, 3650).default(AUDIT_LOG_DAYS) }).optional(),
    )
    .transform((given) => given ?? (false as const))
    .optional(),
});

const ca = v.object({ certificate: v.pemCertificates, key: v.secret }).optional();

export const validitySchema = v.duration.refine(
  (ms) => ms >= MINUTE && ms <= LONGEST_VALIDITY_MS,
  'is out of range; give from "1m" to "87600h"',
);

/** Somebody who writes "12m" means a year. Nodes with twelve minutes would all have to be replaced. */
const nodeValidity = z
  .string()
  .refine((text) => !/^\s*\d+m\s*$/.test(text), 'is in minutes, not months; give days, such as "365d"')
  .pipe(validitySchema as z.ZodType<number, string>);

const certificates = v.object({
  validity: validitySchema.default(YEAR),
  nodeValidity: nodeValidity.optional(),
  adminId: v.request.optional(),
  authorities: v.object({ cluster: ca, etcd: ca, frontProxy: ca }).default({}),
});

const rotation = v.object({
  id: z.preprocess(
    (id) => (typeof id === "number" ? String(id) : id),
    v.matching(/^\w[\w.-]{0,39}$/, 'is not an id; give up to 40 letters, digits, dots and hyphens, such as "2027-01"'),
  ),
  stage: v.oneOf(...ROTATION_STAGES),
});

export const clusterNetworkShape = {
  podCidr: v.cidr.default("10.244.0.0/16"),
  serviceCidr: v.cidr.default("10.96.0.0/12"),
};

export const clusterShape = {
  name: v.shortName(MAX_CLUSTER_NAME_LENGTH),
  version,
  displayName: v
    .matching(/^[^\p{Cc}]{1,128}$/u, "is not a display name; give one line of up to 128 characters")
    .optional(),
  sshKeys: v.list(sshKey, 64).default([]),
  cni: cniSchema,
  manifests: manifestsSchema,
  addons: addonsSchema,
  files: filesSchema,
  units: unitsSchema,
  mirrors: mirrors.prefault({}),
  proxy: v
    .object({
      url: urlWithoutPassword,
      noProxy: v
        .list(v.orToken(v.matching(/^[\w.*:/-]+$/, "is not a host, domain or CIDR; give one of each entry")))
        .default([]),
    })
    .optional(),
  ntpServers: v.list(v.orToken(v.host), 16).default([]),
  trustedCas: v.list(v.pemCertificates, 16).default([]),
  osUpdates: osUpdatesSchema.optional(),
  reboot: v.request.optional(),
  apiServer: apiServer.prefault({}),
  kubelet: v.object({ extraArgs, config: configFields }).prefault({}),
  ...componentShape,
  defaults: v.integer(1, NEWEST_DEFAULTS).optional(),
  hardening: v
    .oneOf("none", "cis")
    .transform((choice) => (choice === "cis" ? choice : undefined))
    .optional(),
  certificates: certificates.prefault({}),
  rotation: rotation.optional(),
  backup: switchable(backupSchema, false),
  kubeconfigPath: v.nonEmpty.optional(),
  maxUnavailable: countOrPercentage(1).default(1),
  timeouts: v
    .object({
      create: v.duration.default(15 * MINUTE),
      update: v.duration.default(15 * MINUTE),
      delete: v.duration.default(10 * MINUTE),
    })
    .prefault({}),
  deletionProtection: z.boolean().default(false),
  health: healthSchema.prefault({}),
};

/** The placeholders for the props that every cluster requires; see `Check.placeholders`. */
export const CLUSTER_PLACEHOLDERS = { name: "x", version: SUPPORTED_MINORS.at(-1) };

type Shared = z.output<z.ZodObject<typeof clusterShape>>;

export type ClusterSpec = Shared &
  Pick<ControllerSettings, "autoRepair" | "autoscaler"> & {
    readonly network: z.output<z.ZodObject<typeof clusterNetworkShape>>;
    readonly storageClasses: readonly StorageClassSpec[];
    readonly ingress?: IngressSpec;
  };
