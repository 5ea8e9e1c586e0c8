import type { NodeConfig, RestoreRequest } from "../../../lib/model/node";
import { toIgnition } from "../../../lib/node/ignition";
import { nodeConfigBuilder } from "../../../lib/node/node-config";
import { managedNodes, nodeProps } from "../../support/cluster-model";

const ORDER: RestoreRequest = { plannedAt: "2026-01-01T00:00:00Z", nodes: ["cp1", "cp2"], node: "cp2" };

function sets(props: object, order?: RestoreRequest): NodeConfig[] {
  const { model, nodes } = managedNodes(nodeProps(3, 1), props);
  return nodes.map(nodeConfigBuilder(model, { restore: order }));
}

const holders = (all: NodeConfig[], file: string): string[] =>
  all.filter(({ files }) => files.some(({ path }) => path.endsWith(file))).map(({ node }) => node);

test("only the members whose volumes the order names are told of it, and it rolls nothing", () => {
  const [plain, ordered] = [sets({}), sets({}, ORDER)];
  expect(holders(plain, "/restore.json")).toEqual([]);
  expect(holders(ordered, "/restore.json")).toEqual(["cp1", "cp2"]);
  expect(ordered.map(({ revision }) => revision)).toEqual(plain.map(({ revision }) => revision));
});

test("a schedule reaches the members, and no worker", () => {
  const [plain, scheduled] = [sets({}), sets({ backup: true })];
  expect(holders(scheduled, "/backup.json")).toEqual(["cp1", "cp2", "cp3"]);
  expect(scheduled.map(({ revision }, index) => revision === plain[index]?.revision)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(() => sets({ backup: true }, ORDER).map(toIgnition)).not.toThrow();
});
