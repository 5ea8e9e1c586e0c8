import { type TerraformResource, TerraformStack } from "cdktf";
import { Construct } from "constructs";
import { DRAIN_BLOCKS, drainBlockOf } from "../../lib/lifecycle/drain-blocks";
import { addressOf, code, expr, lazily } from "../terraform/expression";
import { Holder } from "../terraform/program";
import { ignoreChanges, planTime, Stored } from "../terraform/stored";

export interface DrainsProps {
  /** An expression, kept in each drain's triggers. */
  readonly farewell: string;
  readonly timeoutMs: number;
}

export interface DrainedServer {
  readonly name: string;
  /** A new one drains the node. */
  readonly id: string;
  /** What belongs to this node alone, and must last until its drain is over. */
  readonly parts?: readonly TerraformResource[];
}

/**
 * A drain for each node, which runs before its server goes. A destroy provisioner runs only while its block is in the
 * configuration, so the blocks are always there, even when empty. There are several, because each drain in a block
 * depends on all of that block's servers: with one, the graph and the state would grow with the square of the nodes.
 */
export class Drains extends Construct {
  readonly blocks: readonly Holder[];
  /** Stands for what all drains rest on, and so spares the graph an edge from each to each. */
  private readonly foundation: Stored;
  private readonly serverIds = Array.from({ length: DRAIN_BLOCKS }, (): Record<string, string> => ({}));

  constructor(scope: Construct, id: string, { farewell, timeoutMs }: DrainsProps) {
    super(scope, id);
    this.foundation = new Stored(this, "foundation");
    this.blocks = this.serverIds.map((serverIds, index) => {
      const block = new Holder(this, String(index));
      this.hold(block, [this.foundation]);
      block.addOverride(
        "for_each",
        lazily(() => expr`tomap(${serverIds})`),
      );
      block.triggers = { server: code("each.value"), since: code("timestamp()"), planned: planTime(), farewell };
      ignoreChanges(block, 'triggers["since"]', 'triggers["planned"]', 'triggers["farewell"]');
      const request = { farewell: code("jsondecode(self.triggers.farewell)"), timeoutMs, node: code("each.key") };
      block.runOnDestroy("drain", request);
      return block;
    });
  }

  add({ name, id, parts = [] }: DrainedServer): void {
    const index = drainBlockOf(name);
    Object.assign(this.serverIds[index] ?? {}, { [name]: id });
    for (const block of this.blocks.slice(index, index + 1)) this.hold(block, parts);
  }

  /** These must last until all drains are over. */
  restOn(resources: readonly TerraformResource[]): void {
    this.hold(this.foundation, resources);
  }

  /** When each node's server was made, by name, as an expression. */
  get since(): string {
    return expr`{ for name, drain in ${this.all} : name => nonsensitive(sensitive(drain.triggers.since)) }`;
  }

  /** The nodes whose drain this plan creates or replaces, as an expression for a list that is known at plan time. */
  get renewed(): string {
    // Drains from the first release have no such trigger.
    const planned = expr`nonsensitive(sensitive(try(drain.triggers.planned, "")))`;
    return expr`[for name, drain in ${this.all} : name if ${planned} == plantimestamp()]`;
  }

  private get all(): string {
    return expr`merge(${this.blocks.map(({ fqn }) => fqn)}...)`;
  }

  private hold(holder: TerraformResource, resources: readonly TerraformResource[]): void {
    const own = resources.filter((resource) => TerraformStack.of(resource) === TerraformStack.of(this)).map(addressOf);
    holder.dependsOn = [...new Set([...(holder.dependsOn ?? []), ...own])];
  }
}
