import { type IResolvable, Token } from "cdktf";
import { expr } from "../terraform/expression";

/** A cluster's health at the last plan or apply, as Terraform values. Reading it never fails. */
export class HealthStatus {
  /** `healthy`, `degraded` or `unreachable`. */
  readonly health: string;
  /** A description of the first failing check, or empty. */
  readonly reason: string;
  /** The API server's version, or empty. */
  readonly version: string;
  /** Maps each node's name to its `role`, `state`, `version`, `os` and `rebootPending`. */
  readonly nodes: IResolvable;
  /** Maps each core component to `ready`, `not-ready`, `absent` or `unknown`. */
  readonly components: IResolvable;
  /** The earliest expiry of the certificates in use, in RFC 3339, or empty. */
  readonly certificatesExpireAt: string;
  readonly warnings: string[];

  /** @internal */
  constructor(live: string) {
    this.health = expr`${live}.health`;
    this.reason = expr`${live}.reason`;
    this.version = expr`${live}.version`;
    this.nodes = Token.asAny(expr`${live}.nodes`);
    this.components = Token.asAny(expr`${live}.components`);
    this.certificatesExpireAt = expr`${live}.certificatesExpireAt`;
    this.warnings = Token.asList(Token.asAny(expr`${live}.warnings`));
  }

  /** Returns a node's state, such as `ready` or `missing`. It is `unknown` when the cluster does not answer. */
  node(name: string): string {
    return expr`try(${this.nodes}[${name}].state, "unknown")`;
  }

  /** Returns the state of a component, such as `etcd` or `dns`. */
  component(name: string): string {
    return expr`lookup(${this.components}, ${name}, "unknown")`;
  }
}
