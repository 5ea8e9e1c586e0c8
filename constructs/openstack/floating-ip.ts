import { Construct } from "constructs";
import { ignoreChanges } from "../terraform/stored";
import { findExternalNetwork, type Marks } from "./common";
import { NetworkingFloatingipAssociateV2 } from "./generated/networking-floatingip-associate-v2";
import { NetworkingFloatingipV2 } from "./generated/networking-floatingip-v2";
import type { NetworkingPortV2 } from "./generated/networking-port-v2";

export interface FloatingIpProps extends Marks {
  readonly description: string;
  readonly externalNetwork: string;
  /** Or the id of one that Terraform does not make. */
  readonly port: NetworkingPortV2 | string;
}

/** The address is a resource apart from its use, so that it is known early and outlives its port. */
export class FloatingIp extends Construct {
  readonly resource: NetworkingFloatingipV2;

  constructor(scope: Construct, id: string, { externalNetwork, port, ...marks }: FloatingIpProps) {
    super(scope, id);
    const pool = findExternalNetwork(this, externalNetwork, marks).name;
    this.resource = new NetworkingFloatingipV2(this, "address", { ...marks, pool });
    new NetworkingFloatingipAssociateV2(this, "use", {
      provider: marks.provider,
      floatingIp: this.resource.address,
      portId: typeof port === "string" ? port : port.id,
    });
    // An imported port lacks it, and Neutron refuses to set it again behind a floating IP.
    if (typeof port !== "string") ignoreChanges(port, "fixed_ip");
  }
}
