import { isServerUrl, withoutUserInfo } from "../kube/connection-problems";
import { CHECK_NAMES, HEALTH_LEVELS, type HealthRequest, WAIT_KINDS, type WaitTarget } from "../model/health-request";
import { VERSION_PATTERN } from "../util/version";

const OBJECT_NAME = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

type Field = keyof HealthRequest;

export interface RequestFault {
  readonly field: Field;
  /** Names the value and the fix. It is meant to follow the field's name and a colon. */
  readonly message: string;
}

/** One line for each mistake in a request, with the field, its value and the fix. */
export function healthRequestProblems(request: HealthRequest): string[] {
  return healthRequestFaults(request).map(({ field, message }) => `${field}: ${message}`);
}

export function healthRequestFaults(request: HealthRequest): RequestFault[] {
  const { endpoints = [], version, until, skip = [], waitFor = [], deployStartedAt } = request;
  const nodeLists = (["controlPlaneNodes", "etcdNodes", "workerNodes"] as const).flatMap((field) =>
    (request[field] ?? []).flatMap(({ id, since }) => [
      ...demand(/^[\w.:-]+$/.test(id), field, id, "a node's name or address"),
      ...timeFaults(field, since, "since"),
    ]),
  );
  return [
    ...endpoints.flatMap((url) =>
      demand(isServerUrl(url) && /^https:/i.test(url), "endpoints", withoutUserInfo(url), "an https:// URL"),
    ),
    ...nodeLists,
    ...demand(
      version === undefined || VERSION_PATTERN.test(version),
      "version",
      version,
      'one such as "1.34" or "1.34.3"',
    ),
    ...choiceFaults("until", until, HEALTH_LEVELS),
    ...skip.flatMap((name) => choiceFaults("skip", name, CHECK_NAMES)),
    ...minReadyWorkersFaults(request),
    ...waitFor.flatMap(waitFaults),
    ...timeFaults("deployStartedAt", deployStartedAt),
  ];
}

function minReadyWorkersFaults({ minReadyWorkers: minimum, workerNodes }: HealthRequest): RequestFault[] {
  if (minimum === undefined) return [];
  const isCount = typeof minimum === "number";
  const isValid = isCount
    ? Number.isInteger(minimum) && minimum >= 0
    : /^\d+(\.\d+)?%$/.test(minimum) && Number.parseFloat(minimum) <= 100;
  if (!isValid) return demand(false, "minReadyWorkers", minimum, 'a whole number, or a percentage such as "80%"');
  const isPossible = !isCount || !workerNodes || minimum <= workerNodes.length;
  return demand(isPossible, "minReadyWorkers", minimum, `at most the number of workers, ${workerNodes?.length}`);
}

function waitFaults({ kind, name, namespace }: WaitTarget): RequestFault[] {
  return [
    ...choiceFaults("waitFor", kind, WAIT_KINDS, "kind"),
    ...demand(OBJECT_NAME.test(name || ""), "waitFor", name, "an object's name, in lower case", "name"),
    ...demand(OBJECT_NAME.test(namespace ?? "default"), "waitFor", namespace, "a name in lower case", "namespace"),
  ];
}

function timeFaults(field: Field, time: string | undefined, key?: string): RequestFault[] {
  return demand(time === undefined || !Number.isNaN(Date.parse(time)), field, time, "an RFC 3339 time", key);
}

function choiceFaults(
  field: Field,
  value: string | undefined,
  choices: readonly string[],
  key?: string,
): RequestFault[] {
  return demand(value === undefined || choices.includes(value), field, value, `one of ${choices.join(", ")}`, key);
}

/** `key` names the property at fault when the field is a list of objects. */
function demand(isValid: boolean, field: Field, value: unknown, fix: string, key?: string): RequestFault[] {
  return isValid
    ? []
    : [{ field, message: `${key ? `${key}: ` : ""}${JSON.stringify(value)} is not valid; use ${fix}` }];
}
