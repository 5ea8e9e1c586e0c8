import type { Construct } from "constructs";
import type { RestoreRequest } from "../../lib/model/node";
import type { RestoreSpec } from "../../lib/props/backup-schema";
import { tokenAs } from "../terraform/document";
import { expr, nonsensitive } from "../terraform/expression";
import { ignoreChanges, refuseUnless } from "../terraform/lifecycle";
import type { Pending } from "../terraform/pending";
import { planTime, TerraformData } from "../terraform/terraform-data";

/** Long enough to finish a deploy that failed halfway. After it, no payload tells a member to restore. */
const REQUEST_LIFETIME = "24h";

export interface RestoreProps {
  readonly restore?: RestoreSpec;
  /** Is replaced with the whole cluster. */
  readonly generation: TerraformData;
  /** By the name of each etcd member: something that changes when its disk is replaced, such as the volume's id. */
  readonly disks: Readonly<Record<string, string | undefined>>;
}

/** Remembers the last restore. A new `restore.id` replaces it, and with it whatever the cloud ties to it. */
export class Restore extends TerraformData {
  /** For the members' payloads. This and the rest exist only while the `restore` prop is set. */
  readonly request?: RestoreRequest;
  /** An expression: a member that boots from its payload now will restore. */
  readonly isActive?: string;
  readonly pending?: Pending;

  constructor(scope: Construct, id: string, { restore, generation, disks }: RestoreProps) {
    // The URL is left out. A signed one may be new in each deploy, and the hash says which snapshot it is.
    const which = [restore?.sha256, restore?.object, restore?.node, restore?.snapshot];
    const source = restore && nonsensitive(expr`sha256(jsonencode(${which}))`);
    super(scope, id, { value: { at: planTime(), volumes: disks, source }, frozen: true, key: restore?.id ?? "" });
    if (!restore) {
      // Removing the prop must not look like a new id.
      ignoreChanges(this, "triggers_replace");
      return;
    }

    refuseUnless(
      this,
      expr`!${generation.isNew}`,
      "restore is set, but this plan makes a new cluster. Remove restore and deploy; then add it again if you want it.",
    );
    const sentence =
      "restore: its source has changed, but restore.id has been carried out. To apply it, give a new id.";
    const sentences = expr`try(${this.value}.source, ${source}) == ${source} ? "" : ${sentence}`;
    this.pending = { sentences, asked: sentences };

    const { id: _, ...from } = restore;
    const plannedAt = expr`${this.value}.at`;
    this.isActive = expr`timecmp(plantimestamp(), timeadd(${plannedAt}, ${REQUEST_LIFETIME})) < 0`;
    // A disk that was created later must join the restored cluster, and not restore again.
    const nodes = expr`[for name, id in ${disks} : name if ${this.isActive} && try(${this.value}.volumes[name], "") == id]`;
    this.request = { ...from, plannedAt, nodes: tokenAs<string[]>(nodes) };
  }
}
