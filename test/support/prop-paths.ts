// Props by path, such as `nodePools[].bootVolume.sizeGiB`.
import type { z } from "zod";

/** Every prop of a schema that holds no further props. */
export function leavesOf(schema: z.core.$ZodType, path = ""): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const inner = (schemas: readonly z.core.$ZodType[]): string[] => [
    ...new Set(schemas.flatMap((each) => leavesOf(each, path))),
  ];
  if ("innerType" in def) return inner([def.innerType]);
  if (def.type === "pipe") return inner([def.in._zod.def.type === "transform" ? def.out : def.in]);
  if (def.type === "union") return inner(def.options);
  if (def.type === "array") return leavesOf(def.element, `${path}[]`).map((leaf) => leaf.replace(/\[\]$/, ""));
  if (def.type !== "object") return [path];
  return Object.entries(def.shape).flatMap(([key, each]) => leavesOf(each, path ? `${path}.${key}` : key));
}

function withValue(props: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const parent = (typeof props === "object" ? props : undefined) as Record<string, unknown> | undefined;
  if (key !== "[]") return { ...parent, [key]: withValue(parent?.[key], rest, value) };
  const [first, ...others] = (props ?? []) as unknown[];
  return [withValue(first, rest, value), ...others];
}

/** A copy with values set by path. `[]` stands for a list's first item. */
export function withValues<Props>(props: Props, values: Readonly<Record<string, unknown>>): Props {
  return Object.entries(values).reduce(
    (changed, [path, value]) => withValue(changed, path.replaceAll("[]", ".[]").split("."), value) as Props,
    props,
  );
}
