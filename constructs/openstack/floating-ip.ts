import { Construct } from "constructs";
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import { warnIf } from "../terraform/plan-warning";
import type { CommonArguments } from "./common";
import { NetworkingFloatingipAssociateV2 } from "./generated/networking-floatingip-associate-v2";
import { NetworkingFloatingipV2 } from "./generated/networking-floatingip-v2";
import type { NetworkingPortV2 } from "./generated/networking-port-v2";
import { findExternalNetwork } from "./lookups";

export interface FloatingIpProps extends CommonArguments {
  readonly description: string;
  readonly externalNetwork: string;
  /** The port, or the id of a port that Terraform does not create. */
  readonly port: NetworkingPortV2 | string;
}

/** The address and its association are separate resources, so that the address is known early and outlives its port. */
export function addFloatingIp(
  owner: Construct,
  { externalNetwork, port, ...common }: FloatingIpProps,
): NetworkingFloatingipV2 {
  const scope = new Construct(owner, "floating-ip");
  const pool = findExternalNetwork(scope, externalNetwork, common).name;
  const ip = new NetworkingFloatingipV2(scope, "address", { ...common, pool });
  // The provider compares network names, so it would release the address when another network takes over the name.
  ignoreChanges(ip, "pool");
  const advice = `To take a new address there, deploy with -replace=${addressOf(ip)}.`;
  const moved = `externalNetwork: the floating IP of ${common.description} is from another network. ${advice}`;
  warnIf(scope, "moved", nonsensitive(expr`!contains(["", ${pool}], ${ip.pool})`), moved);
  new NetworkingFloatingipAssociateV2(scope, "use", {
    provider: common.provider,
    floatingIp: ip.address,
    portId: typeof port === "string" ? port : port.id,
  });
  // An imported port has no `fixed_ip`, and Neutron refuses to set it again on a port with a floating IP.
  if (typeof port !== "string") ignoreChanges(port, "fixed_ip");
  return ip;
}
