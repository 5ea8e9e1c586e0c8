import { posix } from "node:path";
import { z } from "zod";
import { isToken } from "../util/tokens";
import { unitFault } from "./unit-syntax";
import { labelKey, labelValue, list, matching, object, oneOf, parsed, text } from "./values";

const MAX_FILE_CHARACTERS = 1 << 20;
const NOT_WRITABLE = /^\/(usr(?!\/local\/)|bin|sbin|lib|lib64|proc|sys|dev|run|tmp|var\/lib\/etcd)(\/|$)/;

const contents = text.refine((value) => value.length <= MAX_FILE_CHARACTERS, "is over 1 MiB; download it from a unit");

// Ignition does not recognize a continued line that ends in CRLF.
const unitContents = contents
  .transform((value) => value.replaceAll("\\\r\n", "\\\n"))
  .superRefine((input, context) => {
    const message = unitFault(input);
    if (message) context.addIssue({ code: "custom", input, message });
  });

const filePath = parsed((value) => {
  const path = posix.normalize(value);
  return /^\/[^\p{Cc}]*[^/\p{Cc}]$/u.test(path) && !NOT_WRITABLE.test(path) ? path : undefined;
}, "is not a file that lasts on a node; give an absolute path, for example below /etc, /opt or /var");

const MODE_FIX = 'is not a file mode; give octal such as 0o644 or "0644"';
// Nobody wants these decimal numbers as modes: the user forgot the 0o. Larger ones such as 644 are out of range anyway.
const MISTAKEN_DECIMALS = new Set([400, 440, 444, 500]);
const mode = z.union([
  z.number().refine((n) => Number.isInteger(n) && n >= 0 && n <= 0o777 && !MISTAKEN_DECIMALS.has(n), MODE_FIX),
  parsed((value) => (/^(0o?)?[0-7]{3}$/.test(value) ? parseInt(value.slice(-3), 8) : undefined), MODE_FIX),
]);

export const filesSchema = list(object({ path: filePath, contents, mode: mode.default(0o644) })).default([]);

export const unitsSchema = list(
  object({
    name: matching(
      /^[\w:.@\\-]{1,240}\.(service|socket|timer|mount|automount|path|target|swap|slice)$/,
      'is not a unit name; give one with its suffix, such as "backup.service"',
    ),
    contents: unitContents.optional(),
    enabled: z.boolean().optional(),
    mask: z.boolean().optional(),
    dropins: list(
      object({
        name: matching(/^[\w.@-]+\.conf$/, 'is not a drop-in name; give one such as "10-limits.conf"'),
        contents: unitContents,
      }),
    ).optional(),
  }),
).default([]);

const taint = z.preprocess(
  (given) => {
    const match =
      typeof given === "string" && !isToken(given) ? /^([^=:]+)(?:=([^:]*))?:(\w+)$/.exec(given.trim()) : null;
    return match ? { key: match[1], value: match[2], effect: match[3] } : given;
  },
  object({
    key: labelKey,
    value: labelValue.default(""),
    effect: oneOf("NoSchedule", "PreferNoSchedule", "NoExecute"),
  }),
);

const taints = list(taint).superRefine((all, context) => {
  for (const [index, { key, effect }] of all.entries()) {
    if (all.findIndex((other) => other.key === key && other.effect === effect) === index) continue;
    const message = "repeats an earlier taint's key and effect, which Kubernetes refuses; use another key";
    context.addIssue({ code: "custom", path: [index], input: `${key}:${effect}`, message });
  }
});

export const nodeOptionsShape = {
  labels: z.record(labelKey, labelValue).default({}),
  taints: taints.optional(),
  files: filesSchema,
  units: unitsSchema,
};
