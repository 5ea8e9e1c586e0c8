// The props of what happens between deploys.
import { z } from "zod";
import type { ControllerSettings, WindowSettings } from "../model/controller";
import { orUndefined } from "../util/or-undefined";
import { parseWindow } from "../util/time-window";
import { extraArgs } from "./component-schema";
import { countOrPercentage } from "./health-schema";
import * as v from "./values";

const SHORTEST_WINDOW_MINUTES = 30;
const SHORTEST_WAIT_MS = 30_000;
/** The pod depends on these flags of the autoscaler. */
const OWN_FLAGS = ["cloud-provider", "cloud-config", "namespace", "leader-elect"];

const window = v
  .parsed(
    (text) => (parseWindow(text) ? text : undefined),
    'is not a window; give one such as "Sat 02:00-05:00", "Mon-Fri 22:00-04:00" or "02:00-05:00"',
  )
  .refine(
    (text) => (parseWindow(text)?.minutes ?? Infinity) >= SHORTEST_WINDOW_MINUTES,
    `is too short to drain a node; give at least ${SHORTEST_WINDOW_MINUTES} minutes`,
  );

const timeZone = v.parsed(
  (name) => orUndefined(() => new Intl.DateTimeFormat("en", { timeZone: name })) && name,
  'is not a time zone; give one such as "Europe/Berlin"',
);

const windowSchema = v.object({ window, timeZone: timeZone.default("UTC") });
const wordSchema = v.oneOf("staged", "off").transform((choice) => (choice === "off" ? choice : undefined));

export const osUpdatesSchema: v.Schema<"off" | WindowSettings | undefined> = z.union([wordSchema, windowSchema], {
  error: 'is not a choice; give "staged", "off" or { window: "Sat 02:00-05:00" }',
});

export const autoRepairSchema = v.object({
  after: v.duration.refine((ms) => ms >= SHORTEST_WAIT_MS, 'is too short; give at least "30s"').default(600_000),
  maxUnready: countOrPercentage(1).default("30%"),
});

export const autoscalerSchema = v.object({
  image: v.orToken(v.matching(/^[\w][\w./:@-]*$/, "is not an image; give its name with a tag or a digest")).optional(),
  extraArgs: extraArgs.transform((flags, context) => {
    const own = OWN_FLAGS.find((flag) => flag in flags);
    return own ? v.refuse(context, flags[own], "would override a flag that the library sets; remove it", [own]) : flags;
  }),
});

export function windowOf({
  osUpdates,
}: {
  readonly osUpdates?: "off" | WindowSettings;
}): ControllerSettings["osUpdates"] {
  return typeof osUpdates === "object" ? osUpdates : undefined;
}
