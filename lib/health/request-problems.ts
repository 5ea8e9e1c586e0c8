import { isServerUrl, withoutUserInfo } from "../kube/connection-problems";
import { CHECK_NAMES, HEALTH_LEVELS, type HealthRequest, WAIT_KINDS, type WaitTarget } from "../model/health-request";
import { VERSION_PATTERN } from "../util/version";

const OBJECT_NAME = /^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$/;

/** Everything that is wrong with a request, each with the field, its value and the fix. */
export function healthRequestProblems(request: HealthRequest): string[] {
  const { endpoints = [], version, until, skip = [], waitFor = [], deployStartedAt } = request;
  const nodeLists = (["controlPlaneNodes", "etcdNodes", "workerNodes"] as const).flatMap((field) =>
    (request[field] ?? []).flatMap(({ id, since }) => [
      ...demand(/^[\w.:-]+$/.test(id), field, id, "a node's name or address"),
      ...timeProblems(`${field}: since`, since),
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
    ...choiceProblems("until", until, HEALTH_LEVELS),
    ...skip.flatMap((name) => choiceProblems("skip", name, CHECK_NAMES)),
    ...minReadyWorkersProblems(request),
    ...waitFor.flatMap(waitProblems),
    ...timeProblems("deployStartedAt", deployStartedAt),
  ];
}

function minReadyWorkersProblems({ minReadyWorkers: minimum, workerNodes }: HealthRequest): string[] {
  if (minimum === undefined) return [];
  const isCount = typeof minimum === "number";
  const isValid = isCount
    ? Number.isInteger(minimum) && minimum >= 0
    : /^\d+(\.\d+)?%$/.test(minimum) && Number.parseFloat(minimum) <= 100;
  if (!isValid) return demand(false, "minReadyWorkers", minimum, 'a whole number, or a percentage such as "80%"');
  const isPossible = !isCount || !workerNodes || minimum <= workerNodes.length;
  return demand(isPossible, "minReadyWorkers", minimum, `at most the number of workers, ${workerNodes?.length}`);
}

function waitProblems({ kind, name, namespace }: WaitTarget): string[] {
  return [
    ...choiceProblems("waitFor: kind", kind, WAIT_KINDS),
    ...demand(OBJECT_NAME.test(name || ""), "waitFor: name", name, "an object's name, in lower case"),
    ...demand(OBJECT_NAME.test(namespace ?? "default"), "waitFor: namespace", namespace, "a name in lower case"),
  ];
}

function timeProblems(field: string, time: string | undefined): string[] {
  return demand(time === undefined || !Number.isNaN(Date.parse(time)), field, time, "an RFC 3339 time");
}

function choiceProblems(field: string, value: string | undefined, choices: readonly string[]): string[] {
  return demand(value === undefined || choices.includes(value), field, value, `one of ${choices.join(", ")}`);
}

function demand(isValid: boolean, field: string, value: unknown, fix: string): string[] {
  return isValid ? [] : [`${field}: ${JSON.stringify(value)} is not valid; use ${fix}`];
}
