// A prop is declared up to three times: in a public interface, in a zod schema and in lib/model/settings.ts. Props
// reach the schema as `unknown`, so the compiler does not notice when one of the three lacks a key. These tests do.
import { join } from "node:path";
import ts from "typescript";
import type { z } from "zod";
import { nodePoolSchema, openStackSchema } from "../../../lib/openstack/props/schema";
import * as standalone from "../../../lib/openstack/props/standalone-schemas";
import { terranetesSchema } from "../../../lib/openstack/props/terranetes";
import { accessSchema, gateSchema } from "../../../lib/props/gate-schema";
import { healthSchema } from "../../../lib/props/health-schema";
import { kubernetesSchema } from "../../../lib/props/kubernetes-schema";
import { leavesOf } from "../../support/prop-paths";

const ROOT = join(__dirname, "../../..");
const ENTRY_POINT = join(ROOT, "constructs/index.ts");
const program = ts.createProgram([ENTRY_POINT], {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Node16,
  lib: ["lib.es2023.d.ts"],
  types: [],
  strict: true,
});
const checker = program.getTypeChecker();

/** The constructs pass these props to Terraform without validating them. */
const TERRAFORM_PROPS = ["provider", "dependsOn"];

/** Returns the path of each innermost key, such as `nodePools[].bootVolume.sizeGiB`, in the form of `leavesOf`. */
function pathsOf(given: ts.Type, path = ""): string[] {
  const type = checker.getNonNullableType(given);
  if (type.isUnion()) return type.types.flatMap((alternative) => pathsOf(alternative, path));
  const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
  if (item) return pathsOf(item, `${path}[]`).map((inner) => inner.replace(/\[\]$/, ""));
  const keys = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) ? type.getProperties() : [];
  if (keys.length === 0) return [path];
  return keys
    .filter(({ name }) => path !== "" || !TERRAFORM_PROPS.includes(name))
    .flatMap((key) => pathsOf(checker.getTypeOfSymbol(key), path ? `${path}.${key.name}` : key.name));
}

function keysOf(file: string, name: string): string[] {
  const source = program.getSourceFile(join(ROOT, file));
  const module = source && checker.getSymbolAtLocation(source);
  const symbol = module && checker.getExportsOfModule(module).find((exported) => exported.name === name);
  if (!symbol) throw new Error(`${file} does not export ${name}`);
  return [...new Set(pathsOf(checker.getDeclaredTypeOfSymbol(symbol)))].sort();
}

/** Drops a path that has keys below it. Such a path is a shorthand, such as `backup: true` or a taint as text. */
const withoutShorthands = (paths: readonly string[]): string[] =>
  paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`) || other.startsWith(`${path}[`))).sort();

test.each<[string, z.ZodType]>([
  ["KubernetesClusterProps", kubernetesSchema],
  ["OpenStackClusterProps", openStackSchema],
  ["AddNodePoolOptions", nodePoolSchema],
  ["AccessOptions", accessSchema],
  ["GateOptions", healthSchema],
  ["ClusterHealthGateProps", gateSchema],
  ["OpenStackNetworkProps", standalone.networkSchema],
  ["OpenStackLoadBalancerProps", standalone.loadBalancerSchema],
  ["AddListenerOptions", standalone.listenerSchema],
  ["OpenStackNodePoolProps", standalone.serverPoolSchema],
  ["TerranetesVariable", terranetesSchema],
])("%s has the same keys as its schema", (name, schema) => {
  expect(withoutShorthands(keysOf("constructs/index.ts", name))).toEqual(withoutShorthands(leavesOf(schema)));
});

describe("the model has every key that the schemas return", () => {
  const below = (prefix: string, keys: readonly string[]): string[] =>
    keys.flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));

  /** Add a prop here only if no node needs its value. Otherwise add it to lib/model/settings.ts. */
  const NOT_FOR_NODES = [
    "autoRepair",
    "autoscaler",
    "osUpdates.window",
    "osUpdates.timeZone",
    "certificates.adminId",
    "certificates.authorities",
    "deletionProtection",
    "displayName",
    "health",
    "kubeconfigPath",
    "maxUnavailable",
    "reboot",
    "timeouts",
  ];
  const RENAMED: Record<string, string> = {
    "certificates.validity": "validityMs",
    "certificates.nodeValidity": "validityMs",
    "apiServer.auditLog": "noAuditLog",
    "network.podCidr": "podCidr",
    "network.serviceCidr": "serviceCidr",
  };

  const kubernetes = keysOf("lib/props/kubernetes-schema.ts", "KubernetesSpec");
  const openStack = keysOf("lib/openstack/props/schema.ts", "OpenStackSpec");

  test("for a cluster", () => {
    const settings = ["SharedSettings", "ControlPlaneSettings", "AddonSettings"].flatMap((name) =>
      keysOf("lib/model/settings.ts", name),
    );
    // `ClusterSpec` gives these two props the model's own types, so their keys are read from the full specs.
    const addons = [...kubernetes, ...openStack].filter((key) => /^(storageClasses|ingress)\b/.test(key));
    const missing = [...keysOf("lib/props/cluster-schema.ts", "ClusterSpec"), ...addons]
      .filter((key) => !NOT_FOR_NODES.some((prop) => `${key}.`.startsWith(`${prop}.`)))
      .filter((key) => !settings.includes(RENAMED[key] ?? key.replace(/^addons\..*/, "addons")));
    expect(missing).toEqual([]);
  });

  test("for a node", () => {
    // `etcdDevice` becomes `etcdDisk`.
    const model = keysOf("lib/model/node.ts", "NodeModel");
    expect(below("nodes[].", kubernetes).filter((key) => !model.includes(key))).toEqual(["etcdDevice"]);
  });
});
