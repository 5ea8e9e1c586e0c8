import { NullProvider } from "@cdktf/provider-null/lib/provider";
import { Resource } from "@cdktf/provider-null/lib/resource";
import { Fn, TerraformStack } from "cdktf";
import { KubernetesCluster, type KubernetesNode } from "cdktf-kube-cluster";
import { BARE } from "../../test/support/bare-cluster";
import { TerraformProject } from "../../test/support/terraform";
import { atLeast, type Figures, median, seconds, timed } from "./figures";
import { issueThroughTlsProvider } from "./tls-provider";

const ROUNDS = 3;
const NODES = Array.from({ length: 100 }, (_, index): KubernetesNode => {
  return { name: `node-${index + 1}`, role: index < 3 ? "control-plane" : "worker", address: `192.0.2.${index + 1}` };
});

type Side = "ours" | "theirs" | "none";
type Issue = (stack: TerraformStack) => Map<string, string>;

const ours: Issue = (stack) => {
  const cluster = new KubernetesCluster(stack, "cluster", { ...BARE, nodes: NODES });
  return new Map(NODES.map(({ name }) => [name, cluster.ignition(name)]));
};

/** What is left without any certificate: Terraform's own work for the stand-ins. */
const none: Issue = () => new Map(NODES.map(({ name }) => [name, name]));

async function round(issue: Issue): Promise<{ apply: number; plan: number }> {
  const project = new TerraformProject({ providers: ["null", "external", "tls"] });
  try {
    const terraform = project
      .synth((app) => {
        const stack = new TerraformStack(app, "bench");
        new NullProvider(stack, "null");
        // Like a server of the OpenStack provider, each stand-in keeps only a hash of what it is given.
        for (const [name, payload] of issue(stack))
          new Resource(stack, name, { triggers: { hash: Fn.sha1(payload) }, lifecycle: { ignoreChanges: "all" } });
      })
      .stack();
    await terraform.init();
    const apply = await timed(() => terraform.apply());
    return { apply, plan: await timed(() => terraform.run("plan", "-no-color", "-detailed-exitcode")) };
  } finally {
    project.remove();
  }
}

/** PKI and Ignition for 100 nodes, against the same certificates from the tls provider. */
export async function measurePki(): Promise<Figures> {
  const theirs: Issue = (stack) => issueThroughTlsProvider(stack, NODES);
  const rounds: Record<Side, Awaited<ReturnType<typeof round>>>[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({ ours: await round(ours), theirs: await round(theirs), none: await round(none) });
  const of = (side: Side, step: "apply" | "plan"): number => median(rounds.map((one) => one[side][step]));
  return {
    rows: [
      ["", "apply", "no-op plan"],
      ["this library", seconds(of("ours", "apply")), seconds(of("ours", "plan"))],
      ["tls provider", seconds(of("theirs", "apply")), seconds(of("theirs", "plan"))],
      ["only the stand-ins", seconds(of("none", "apply")), seconds(of("none", "plan"))],
    ],
    targets: [
      atLeast("times faster in apply", of("theirs", "apply") / of("ours", "apply"), 10),
      atLeast("times faster in a no-op plan", of("theirs", "plan") / of("ours", "plan"), 5),
    ],
  };
}
