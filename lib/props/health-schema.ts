import { z } from "zod";
import { SKIPPABLE_CHECKS, HEALTH_LEVELS, WAIT_KINDS } from "../model/health-request";
import { duration, integer, list, object, objectName, oneOf, parsed, type Schema } from "./values";

export function countOrPercentage(min: number): Schema<number | `${number}%`> {
  return z.union([
    integer(min, 5000),
    parsed((value) => {
      const [, digits, percent] = /^(\d{1,4})\s*(%?)$/.exec(value) ?? [];
      const number = Number(digits);
      if (!(number >= min) || (percent && number > 100)) return undefined;
      return percent ? (`${number}%` as const) : number;
    }, `is neither a count nor a percentage; give one such as 2 or "80%"`),
  ]);
}

const wait = object({
  kind: oneOf(...WAIT_KINDS),
  name: objectName,
  namespace: objectName.optional(),
});

export const healthShape = {
  enabled: z.boolean().default(true),
  until: oneOf(...HEALTH_LEVELS).default("healthy"),
  skip: list(oneOf(...SKIPPABLE_CHECKS)).default([]),
  minReadyWorkers: countOrPercentage(0).optional(),
  waitFor: list(wait).default([]),
  everyDeploy: z.boolean().default(false),
  timeouts: object({ read: duration.optional() }).prefault({}),
};

export const healthSchema = object(healthShape);
export type HealthSpec = z.output<typeof healthSchema>;
