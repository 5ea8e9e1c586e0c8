import { isServerUrl, withoutUserInfo } from "../kube/connection-problems";
import { SKIPPABLE_CHECKS, HEALTH_LEVELS, type HealthRequest, WAIT_KINDS } from "../model/health-request";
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
  const { endpoints = [], version, until, skip = [], minReadyWorkers, workerNodes, waitFor = [] } = request;
  const faults: RequestFault[] = [];

  /** `key` names the property at fault when the field is a list of objects. */
  function demand(isValid: boolean, field: Field, value: unknown, fix: string, key?: string): void {
    const message = `${key ? `${key}: ` : ""}${JSON.stringify(value)} is not valid; use ${fix}`;
    if (!isValid) faults.push({ field, message });
  }

  function demandTime(field: Field, time: string | undefined, key?: string): void {
    demand(time === undefined || !Number.isNaN(Date.parse(time)), field, time, "an RFC 3339 time", key);
  }

  function demandChoice(field: Field, value: string | undefined, choices: readonly string[], key?: string): void {
    demand(value === undefined || choices.includes(value), field, value, `one of ${choices.join(", ")}`, key);
  }

  for (const url of endpoints) {
    demand(isServerUrl(url) && /^https:/i.test(url), "endpoints", withoutUserInfo(url), "an https:// URL");
  }
  for (const field of ["controlPlaneNodes", "etcdNodes", "workerNodes"] as const) {
    for (const { id, since } of request[field] ?? []) {
      demand(/^[\w.:-]+$/.test(id), field, id, "a node's name or address");
      demandTime(field, since, "since");
    }
  }
  demand(version === undefined || VERSION_PATTERN.test(version), "version", version, 'one such as "1.34" or "1.34.3"');
  demandChoice("until", until, HEALTH_LEVELS);
  for (const name of skip) demandChoice("skip", name, SKIPPABLE_CHECKS);
  if (minReadyWorkers !== undefined && !isCountOrPercentage(minReadyWorkers)) {
    demand(false, "minReadyWorkers", minReadyWorkers, 'a whole number, or a percentage such as "80%"');
  } else if (typeof minReadyWorkers === "number" && workerNodes) {
    const workers = workerNodes.length;
    demand(minReadyWorkers <= workers, "minReadyWorkers", minReadyWorkers, `at most the number of workers, ${workers}`);
  }
  for (const { kind, name, namespace } of waitFor) {
    demandChoice("waitFor", kind, WAIT_KINDS, "kind");
    demand(OBJECT_NAME.test(name || ""), "waitFor", name, "an object's name, in lower case", "name");
    demand(OBJECT_NAME.test(namespace ?? "default"), "waitFor", namespace, "a name in lower case", "namespace");
  }
  demandTime("deployStartedAt", request.deployStartedAt);
  return faults;
}

function isCountOrPercentage(value: number | string): boolean {
  if (typeof value === "number") return Number.isInteger(value) && value >= 0;
  return /^\d+(\.\d+)?%$/.test(value) && Number.parseFloat(value) <= 100;
}
