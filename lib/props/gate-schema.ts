import { z } from "zod";
import { isCollectionToken } from "../util/tokens";
import { parseVersion } from "../util/version";
import { checker } from "./check";
import { validitySchema } from "./cluster-schema";
import { healthSchema, healthShape } from "./health-schema";
import * as v from "./values";

function listOrToken(item: v.Schema<string>): v.Schema<string[] | undefined> {
  const token = z.tuple([z.string().refine(isCollectionToken, { abort: true })]);
  return z.union([v.list(v.orToken(item), 5000), token]).optional();
}

export const gateSchema = v.object({
  ...healthShape,
  kubeconfig: v.text.refine((text) => text.trim() !== "", "is empty; give a kubeconfig's path or its text"),
  context: v.nonEmpty.optional(),
  endpoints: listOrToken(v.httpUrl),
  controlPlaneNodes: listOrToken(v.host),
  etcdNodes: listOrToken(v.host),
  workerNodes: listOrToken(v.host),
  version: v.orToken(v.parsed(parseVersion, 'is not a version; give one such as "1.36" or "1.36.2"')).optional(),
  triggers: z.record(z.string(), v.text).default({}),
});

export const checkGateProps = checker({ schema: gateSchema });
export const checkHealthOptions = checker({ schema: healthSchema });

const ADMIN_GROUPS = ["system:masters", "kubeadm:cluster-admins", "system:nodes"];
const subject = v.matching(
  /^[^\p{Cc}]{1,64}$/u,
  "is not a name for a certificate; give one line of up to 64 characters",
);

export const accessSchema = v.object({
  user: subject.refine((user) => !user.startsWith("system:"), "is reserved for Kubernetes; use another name"),
  groups: v
    .list(
      subject.refine(
        (group) => !ADMIN_GROUPS.includes(group),
        "has the rights of an admin or a node; use a group of your own",
      ),
      32,
    )
    .default([]),
  validity: validitySchema.optional(),
});

export const checkAccessOptions = checker({ schema: accessSchema });
