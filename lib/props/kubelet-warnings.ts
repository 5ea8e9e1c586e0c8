import { hasToken, isToken } from "../util/tokens";
import { closestWord } from "./closest-word";
import type { ClusterSpec } from "./cluster-schema";
import { EVICTION_FIELDS, EVICTION_SIGNALS, KUBELET_FIELDS } from "./kubelet-fields";
import { showValue } from "./problems";

/** A node's /24, without its network, gateway and broadcast addresses. */
const POD_ADDRESSES = 253;
/** Cilium takes one more for its health checks. The other CNIs hand out addresses from the whole pod range. */
const POD_LIMITS: Readonly<Partial<Record<string, number>>> = {
  canal: POD_ADDRESSES,
  flannel: POD_ADDRESSES,
  cilium: POD_ADDRESSES - 1,
};

function suggestion(word: string, known: readonly string[]): string {
  const meant = closestWord(word, known);
  return meant ? `did you mean ${meant}?` : "remove it";
}

function* fieldWarnings(key: string, value: unknown): Iterable<string> {
  const prop = `kubelet.config.${key}`;
  const field = KUBELET_FIELDS.get(key);
  if (!field) {
    yield `${prop}: is not a field of KubeletConfiguration, so the kubelet ignores it; ${suggestion(key, [...KUBELET_FIELDS.keys()])}`;
  } else if (value === null || isToken(value)) {
    return;
  } else if (!field.schema.safeParse(value).success) {
    if (!hasToken(JSON.stringify(value)))
      yield `${prop}: ${showValue(value, prop)} has the wrong type, so the kubelet would not start; give ${field.expected}`;
  } else if (EVICTION_FIELDS.includes(key)) {
    for (const signal of Object.keys(value as object).filter((each) => !EVICTION_SIGNALS.includes(each)))
      yield `${prop}["${signal}"]: is not an eviction signal; ${suggestion(signal, EVICTION_SIGNALS)}`;
  }
}

export function* kubeletWarnings({ kubelet: { config, extraArgs }, cni }: ClusterSpec): Iterable<string> {
  for (const [key, value] of Object.entries(config)) yield* fieldWarnings(key, value);
  const most = POD_LIMITS[cni.type];
  if (most === undefined) return;
  const limits = { "config.maxPods": config.maxPods, 'extraArgs["max-pods"]': extraArgs["max-pods"] };
  for (const [prop, pods] of Object.entries(limits)) {
    if (Number(pods) > most)
      yield `kubelet.${prop}: ${Number(pods)} pods do not fit a node's /24, so the last would get no address; use at most ${most}`;
  }
}
