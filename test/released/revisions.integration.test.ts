// What the release 8f978c6 computed and stored. A difference here restarts or breaks users' clusters: never update a value.
import { TerraformStack } from "cdktf";
import { type Configuration, evaluate, pathOf } from "../support/evaluate";
import { readPayload } from "../support/payload";
import { TerraformProject } from "../support/terraform";
import { declareClusters } from "./fixtures/clusters";
import revisions from "./fixtures/revisions.json";

type Answers = Record<string, Record<string, string>>;

interface Hashes {
  readonly revision: string;
  readonly kubelet: string;
  readonly containerd: string;
  readonly pods: readonly string[];
}

/** The payloads of each batch, by the path of the step that makes them. */
function payloadQueries({ data, locals }: Configuration): Record<string, string> {
  const queries = Object.entries(data.external ?? {}).filter(([, body]) => /\/ignition-\d+$/.test(pathOf(body)));
  const readerOf = (name: string) => Object.keys(locals).find((local) => String(locals[local]).includes(name));
  return Object.fromEntries(queries.map(([name, body]) => [pathOf(body), `\${local.${readerOf(name)}}`]));
}

/** What decides whether a node is updated, and which of its programs restart. */
function hashesIn(payload: string): Hashes {
  const { files, text } = readPayload(payload);
  const { revision, stamps } = JSON.parse(files["/etc/kube-cluster/node.json"] ?? "");
  const pods = [...text.matchAll(/"KUBE_CLUSTER_STAMP","value":"([\w-]+)"/g)].map(([, stamp = ""]) => stamp);
  return { revision, ...stamps, pods: pods.sort() };
}

function hashesOf(answers: Answers, cluster: string): Record<string, Hashes> {
  const own = Object.entries(answers).filter(([path]) => path.split("/")[1] === cluster);
  return Object.fromEntries(
    own.flatMap(([, payloads]) => Object.entries(payloads).map(([node, payload]) => [node, hashesIn(payload)])),
  );
}

describe("with the props of the release", () => {
  let answers: Answers;
  let triggers: Record<"drain" | "teardown", Record<string, string>>;

  beforeAll(async () => {
    const project = new TerraformProject();
    try {
      project.synth((app) => declareClusters(new TerraformStack(app, "main")));
      ({ answers, triggers } = await evaluate<{ answers: Answers; triggers: typeof triggers }>(
        project.stack(),
        (configuration) => {
          const triggersOf = (path: string): object =>
            Object.values(configuration.resource.null_resource ?? {}).find((body) => pathOf(body) === path)
              ?.triggers as object;
          const drain = { ...triggersOf("main/minimal/fleet/drain/0") };
          const outsideOfItsBlock = JSON.parse(JSON.stringify(drain).replace(/each\.(key|value)/g, "0"));
          return {
            answers: payloadQueries(configuration),
            triggers: { drain: outsideOfItsBlock, teardown: triggersOf("main/all/fleet/teardown") },
          };
        },
      ));
    } finally {
      project.remove();
    }
  });

  test.each(Object.entries(revisions))("the nodes of the cluster %s keep their revisions and stamps", (name, nodes) => {
    expect(hashesOf(answers, name)).toEqual(nodes);
  });

  test("a drain and the teardown keep their triggers", () => {
    const pem = expect.stringContaining("-----BEGIN");
    const context = { clusterId: "0123456789ab", endpoint: "https://203.0.113.7:6443", certificate: pem, key: pem };
    expect(Object.keys(triggers.drain)).toEqual(expect.arrayContaining(["server", "since", "farewell"]));
    expect(JSON.parse(triggers.drain.farewell ?? "")).toMatchObject({ ...context, clusterName: "minimal" });
    expect(JSON.parse(triggers.teardown.farewell ?? "")).toMatchObject({ ...context, clusterName: "all" });
    expect(JSON.parse(triggers.teardown.cloud ?? "")).toMatchObject({
      markName: "all-0123456789ab",
      authUrl: "https://keystone.example.org/v3",
      region: "one",
      projectId: "project",
      credentialId: "id",
      credentialSecret: "secret",
      caCertificate: pem,
    });
  });
});
