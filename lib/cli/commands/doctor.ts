import { alignColumns } from "../../health";
import { decodeDocument } from "../../model/step-document";
import { Search } from "../../openstack/adoption/search";
import { configSearchPaths, OpenStack, providerLogin, type ProviderSettings } from "../../openstack/api";
import { clusterIdOf } from "../../openstack/import/bundle";
import { findCluster, SECRETS_PATH } from "../../openstack/import/stack";
import type { Demand } from "../../openstack/preflight/demand";
import { listFlavors, preflight, withinStack } from "../../openstack/preflight/preflight";
import { instancesOf, Terraform } from "../../tfstate/terraform-cli";
import { InputError } from "../../util/input-error";
import { log } from "../log";
import { CLOUD_OPTION, parseNamed, STACK_OPTION } from "./options";

const COMMAND = {
  name: "doctor",
  description:
    "Checks that the cloud has the names, services and quota that a synthesized cluster needs. It changes nothing.\n" +
    "Exits with 1 if a check fails.",
  options: { ...STACK_OPTION, ...CLOUD_OPTION, json: { help: "Print the results as JSON" } },
} as const;

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const stack = findCluster(values.name, values.dir);
  if (!stack.preflightInput) throw new InputError("an older release synthesized this stack; run cdktf synth again");
  const terraform = new Terraform(stack.directory);
  await terraform.init();
  const input = decodeDocument(await terraform.evaluate(stack.preflightInput)) as
    [Demand, ProviderSettings] | undefined;
  if (!input)
    throw new InputError("a value of the cluster or its provider is not known; set the variables as TF_VAR_NAME");
  const [demand, provider] = input;
  const state = await terraform.pull();
  const secrets = [...stack.blocks.values()].find(({ path }) => path === SECRETS_PATH);
  const clusterId = clusterIdOf(secrets && instancesOf(state, secrets));

  const where = configSearchPaths();
  const env = { ...where.env, OS_CLOUD: values.cloud ?? where.env.OS_CLOUD };
  const cloud = await OpenStack.connect(providerLogin(provider, { ...where, env }));
  const existing = clusterId === undefined ? undefined : withinStack(new Search(cloud, clusterId), "");
  const checks = await preflight({ cloud, demand, existing, flavors: listFlavors(cloud) });

  const ok = checks.every(({ status }) => status !== "failed");
  const rows = checks.flatMap(({ name, status, details: [first = "", ...more] }) => [
    [name, status, first],
    ...more.map((line) => ["", "", line]),
  ]);
  log(
    values.json
      ? JSON.stringify({ ok, checks }, null, 2)
      : alignColumns([["CHECK", "STATUS", "DETAIL"], ...rows]).join("\n"),
  );
  return ok ? 0 : 1;
}
