import { healthRequestFaults } from "../../health";
import { CHECK_NAMES, type HealthRequest, WAIT_KINDS, type WaitTarget } from "../../model/health-request";
import { InputError } from "../../util/input-error";
import type { Options, OptionValues } from "./options";

export const CHECK_OPTIONS = {
  until: { value: "LEVEL", help: "api, control-plane or healthy (the default)" },
  skip: { value: "CHECK,...", list: true, help: CHECK_NAMES.join(", ") },
  endpoints: { value: "URL,...", list: true, help: "More addresses of the API that must answer" },
  "control-plane-nodes": { value: "NODE,...", list: true, help: "The control planes to expect, by name or address" },
  "etcd-nodes": { value: "NODE,...", list: true, help: "The dedicated etcd nodes to expect" },
  "worker-nodes": { value: "NODE,...", list: true, help: "The workers to expect" },
  "min-ready-workers": { value: "N|N%", help: "How many workers must be ready. Default: all" },
  "kubernetes-version": { value: "VERSION", help: "The minor or exact version to expect" },
  "wait-for": { value: "KIND/[NAMESPACE/]NAME", list: true, help: "A deployment, daemonset, statefulset or crd" },
  json: { help: "Print the report as JSON" },
} as const satisfies Options;

const KIND_ABBREVIATIONS: Readonly<Record<WaitTarget["kind"], string>> = {
  Deployment: "deploy",
  DaemonSet: "ds",
  StatefulSet: "sts",
  CustomResourceDefinition: "crd",
};

/** Throws InputError, naming every option that is wrong. */
export function healthRequestFrom(values: OptionValues<typeof CHECK_OPTIONS>): HealthRequest {
  const minimum = values["min-ready-workers"];
  const request = {
    until: values.until,
    skip: values.skip,
    endpoints: values.endpoints,
    controlPlaneNodes: values["control-plane-nodes"]?.map((id) => ({ id })),
    etcdNodes: values["etcd-nodes"]?.map((id) => ({ id })),
    workerNodes: values["worker-nodes"]?.map((id) => ({ id })),
    minReadyWorkers: minimum !== undefined && /^\d+$/.test(minimum) ? Number(minimum) : minimum,
    version: values["kubernetes-version"],
    waitFor: values["wait-for"]?.map(parseWait),
  } as HealthRequest;
  const problems = healthRequestFaults(request).map(({ field, message }) => `${optionOfField(field)}: ${message}`);
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return request;
}

function optionOfField(field: string): string {
  return field === "version" ? "--kubernetes-version" : `--${field.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

function parseWait(text: string): WaitTarget {
  const [word = "", ...path] = text.split("/");
  const spelling = word.toLowerCase();
  const kind = WAIT_KINDS.find((candidate) =>
    [candidate.toLowerCase(), KIND_ABBREVIATIONS[candidate]].some((name) => [name, `${name}s`].includes(spelling)),
  );
  const name = path.pop();
  if (kind && name && path.length <= 1) return { kind, name, namespace: path[0] };
  throw new InputError(
    `--wait-for: "${text}" is not valid; use a form such as deployment/kube-system/coredns or crd/NAME`,
  );
}
