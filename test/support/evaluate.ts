// Has Terraform evaluate parts of a synthesized stack without a cloud. What the cloud or the state would supply is fixed.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSecrets } from "../../lib/pki/secrets";
import type { TerraformCommands } from "./terraform";

type Body = Record<string, unknown>;
type Blocks = Record<string, Record<string, Body>>;

export interface Configuration {
  terraform: object;
  variable?: object;
  resource: Blocks;
  data: Blocks;
  locals: Body;
}

/** What a cluster that is already deployed holds, by the end of the construct's path. Its keys are in no revision. */
const STATE: Readonly<Record<string, object>> = {
  "state/secrets": { triggers: { ...createSecrets(), clusterId: "0123456789ab" } },
  "state/generation": { id: "generation", input: "2026-01-01T00:00:00Z" },
  // It is younger than the generation, as in every cluster of the release, so the provider has the credential.
  "cloud/issue": { id: "issue", input: "2026-06-01T00:00:00Z" },
  "state/version": { input: "1.34.3" },
  "state/cni-version": { input: "3.32.1" },
};

const REFERENCE = /(?<![\w.-])(?:data\.)?[a-z]\w*\.[\w-]+/g;
const ORDER_AND_EFFECTS = ["//", "depends_on", "provisioner", "provider"];

export const pathOf = (body: Body): string => (body["//"] as { metadata: { path: string } }).metadata.path;

/** What OpenStack answers. Only a port and a volume differ from others of their type, so that lookups may be shared. */
function cloudAnswer(type: string, path: string): object {
  const digest = createHash("sha256")
    .update(/_(port|volume)_/.test(type) ? path : type)
    .digest();
  const address = `10.10.${digest.readUInt8(0) % 16}.${digest.readUInt8(1)}`;
  const keystone = { interface: "public", region: "one", url: "https://keystone.invalid/v3" };
  return {
    id: digest.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
    all_fixed_ips: [address],
    vip_address: address,
    address: "203.0.113.7",
    cidr: "10.10.0.0/20",
    gateway_ip: "10.10.0.1",
    dns_nameservers: ["192.0.2.53"],
    mtu: 1450,
    region: "one",
    project_id: "project",
    user_id: "user",
    secret: "secret",
    service_catalog: [{ type: "identity", endpoints: [keystone] }],
    // Set only to make one resource wait for another.
    network_id: "network",
    subnet_id: "subnet",
  };
}

function blocksByAddress({ resource, data }: Configuration): Map<string, Body> {
  return new Map(
    Object.entries({ "": resource, "data.": data }).flatMap(([prefix, types]) =>
      Object.entries(types).flatMap(([type, bodies]) =>
        Object.entries(bodies).map(([name, body]) => [`${prefix}${type}.${name}`, body] as const),
      ),
    ),
  );
}

function standIn(address: string, body: Body): object | undefined {
  const type = address.split(".").at(-2) ?? "";
  if (type.startsWith("openstack_")) return cloudAnswer(type, pathOf(body));
  return Object.entries(STATE).find(([end]) => pathOf(body).endsWith(`/${end}`))?.[1];
}

/** The configuration, cut down to what `outputs` refer to. */
function cutDown(whole: Configuration, outputs: Body): object {
  const blocks = blocksByAddress(whole);
  const kept: Pick<Configuration, "resource" | "data" | "locals"> = { resource: {}, data: {}, locals: {} };
  const seen = new Set<string>();
  const follow = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value).replace(REFERENCE, keep)) as Value;

  function keep(address: string): string {
    const [name = "", type = "", mode] = address.split(".").reverse();
    const body = blocks.get(address);
    const answer = body && standIn(address, body);
    if (answer) {
      kept.locals[address.replaceAll(".", "_")] = answer;
      return `local.${address.replaceAll(".", "_")}`;
    }
    if (seen.has(address)) return address;
    seen.add(address);
    if (type === "local" && name in whole.locals) kept.locals[name] = follow(whole.locals[name]);
    if (body) {
      const { lifecycle, ...rest } = body as { lifecycle?: Body };
      const values = Object.entries(rest).filter(([key]) => !ORDER_AND_EFFECTS.includes(key));
      const followed = follow({
        ...Object.fromEntries(values),
        lifecycle: lifecycle && { ignore_changes: lifecycle.ignore_changes },
      });
      (kept[mode ? "data" : "resource"][type] ??= {})[name] = followed;
    }
    return address;
  }

  const output = { all: { value: follow(outputs), sensitive: true } };
  return { terraform: whole.terraform, variable: whole.variable, output, ...kept };
}

/** Applies the stack as far as the expressions that `choose` gives need it, and gives their values. */
export async function evaluate<Values>(
  stack: TerraformCommands,
  choose: (configuration: Configuration) => Record<string, unknown>,
): Promise<Values> {
  const file = join(stack.directory, "cdk.tf.json");
  const whole = JSON.parse(readFileSync(file, "utf8")) as Configuration;
  writeFileSync(file, JSON.stringify(cutDown(whole, choose(whole))));
  await stack.apply();
  return (await stack.outputs<{ all: Values }>()).all;
}
