// No change of a prop is passed over, and docs/changes.md tells what comes of each. test/e2e/every-prop.test.ts plans
// the changes that need a deployed cluster.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KubernetesCluster, type KubernetesClusterProps } from "cdktf-kube-cluster";
import { openStackSchema } from "../../lib/openstack/props/schema";
import { clusterShape } from "../../lib/props/cluster-schema";
import { kubernetesSchema } from "../../lib/props/kubernetes-schema";
import { effectsIn, revisionsFor } from "../support/effects";
import * as table from "../support/prop-changes";
import { leavesOf, withValues } from "../support/prop-paths";
import { type Block, newCluster, newStack, Synthesized } from "../support/synth";

type Values = Readonly<Record<string, unknown>>;

function blockOf(stack: Synthesized, name: RegExp): Block {
  const [address = ""] = stack.addresses(name).filter((each) => !each.startsWith("local."));
  return stack.blocks.get(address) ?? {};
}

/** The result in the row with the longest name that the prop starts with. */
function documented(cluster: string, prop: string): string | undefined {
  const rows = readFileSync(join(__dirname, "../../docs/changes.md"), "utf8").matchAll(/^\| (`.*?)\| (.*?) *\|/gm);
  const results = new Map(
    [...rows].flatMap(([, names = "", result]) => [...names.matchAll(/`(.*?)`/g)].map(([, name]) => [name, result])),
  );
  const plain = prop.replaceAll("[]", "");
  const prefixes = (path: string): string[] =>
    path.split(".").map((_, n, all) => all.slice(0, all.length - n).join("."));
  const ofAnyPool = plain.replace(/^(nodePools|controlPlane|etcd|bastion|nodes)\./, "");
  const names = [`${cluster}.${plain}`, ...prefixes(plain).slice(0, -1), ...prefixes(ofAnyPool), plain];
  return names.map((name) => results.get(name)).find(Boolean);
}

const CLUSTERS = [
  {
    cluster: "OpenStackCluster",
    schema: openStackSchema,
    changes: table.OPENSTACK_CHANGES,
    full: table.FULL_OPENSTACK,
    make: newCluster,
  },
  {
    cluster: "KubernetesCluster",
    schema: kubernetesSchema,
    changes: table.KUBERNETES_CHANGES,
    full: table.FULL_KUBERNETES,
    make: (props: object) => new KubernetesCluster(newStack(), "bare", props as KubernetesClusterProps).attach(),
  },
];

describe.each(CLUSTERS)("$cluster", ({ cluster, schema, changes, full, make }) => {
  const synth = (values: Values): Synthesized => new Synthesized(make(withValues(full, values)));
  let unchanged: Synthesized;
  beforeAll(() => {
    unchanged = synth({});
  });

  test("has a change for every prop in test/support/prop-changes.ts, with its result in docs/changes.md", () => {
    const props = leavesOf(schema);
    expect(props).toContain("apiServer.oidc.clientId");
    expect(props.filter((prop) => !(prop in changes))).toEqual([]);
    const wrong = Object.entries(changes).filter(([prop, { result }]) => documented(cluster, prop) !== result);
    expect(wrong.map(([prop, { result }]) => `${prop}: ${result}, not ${documented(cluster, prop)}`)).toEqual([]);
  });

  test("applies what it says that it applies", () => {
    const revisions = (values: Values): string => JSON.stringify(revisionsFor(schema.parse(withValues(full, values))));
    const withoutEffect = Object.entries(changes).filter(([prop, change]) => {
      if (change.result !== "Applied") return false;
      const { given, to, place } = change;
      const changed = { ...given, [prop]: to };
      if (place === "nodes" && revisions({ ...given }) !== revisions(changed)) return false;
      const [before, after] = [given ? synth(given) : unchanged, synth(changed)];
      return JSON.stringify(effectsIn(before, place)) === JSON.stringify(effectsIn(after, place));
    });
    expect(withoutEffect.map(([prop]) => prop)).toEqual([]);
  });

  test("shows and tracks each prop that nodes get; see NODE_PROPS", () => {
    const props = Object.keys(clusterShape);
    const ofNodes = Object.entries(changes).flatMap(([path, change]) => {
      const prop = props.find((name) => name === path.split(/[.[]/)[0]);
      const isForNodes = change.result === "Applied" && change.place === "nodes" && !change.given;
      return prop && isForNodes ? [{ prop, path, to: change.to }] : [];
    });
    const stack = synth(Object.fromEntries(ofNodes.map(({ path, to }) => [path, to])));
    const shown = Object.keys(blockOf(stack, /fleet_gate_check/).triggers as object);
    const tracked = String(blockOf(stack, /delivery_last/).input);
    const names = [...new Set(ofNodes.map(({ prop }) => prop))];
    expect(names).toContain("ntpServers");
    expect(names.filter((prop) => !shown.some((key) => key.startsWith(prop)))).toEqual([]);
    expect(names.filter((prop) => !tracked.includes(`"${prop}`))).toEqual([]);
  });
});
