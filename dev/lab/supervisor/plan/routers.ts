import { ADDRESSES, METADATA_ADDRESS } from "../../constants";
import { fixedIpsOf, portsOf, type Router, withPrefixLength } from "../cloud-state";
import type { Part } from "../parts";
import { addresses, chain, deviceName, link, namespace, ruleset, table } from "./common";
import type { PlanInputs } from "./inputs";

/** A namespace with a leg in each network, source NAT, and the floating IPs. */
export function planRouter(inputs: PlanInputs, router: Router): Part[] {
  const { cloud } = inputs;
  const name = `router-${router.id}`;
  const floating = cloud.floatingIps.filter(({ routerId }) => routerId === router.id);
  const ports = portsOf(cloud, router.id);
  const firstInner = ports.find(({ id }) => id !== router.gatewayPortId);

  const legs = ports.flatMap((port) => {
    const ips = fixedIpsOf(cloud, port.id);
    const own = ips.map(withPrefixLength);
    if (port.id !== router.gatewayPortId) {
      const device = deviceName("qr-", port);
      // For servers that got no route to the metadata service from DHCP.
      const routes = port === firstInner ? [`${METADATA_ADDRESS}/32`] : [];
      return [link(cloud, port, name, device), addresses(name, device, own, routes)];
    }
    const device = deviceName("qg-", port);
    const routes = ips.flatMap(({ gateway }) => (gateway ? [`default via ${gateway}`] : [])).slice(0, 1);
    return [
      link(cloud, port, name, device),
      addresses(name, device, [...own, ...floating.map(({ address }) => `${address}/32`)], routes),
    ];
  });
  return [namespace(name, "router"), ruleset(name, routerRules(inputs, router)), ...legs];
}

function routerRules({ cloud, settings }: PlanInputs, router: Router): string[] {
  const floating = cloud.floatingIps.filter(({ routerId }) => routerId === router.id);
  const gateway = router.snat ? fixedIpsOf(cloud, router.gatewayPortId).slice(0, 1) : [];
  return table("ip router", [
    chain("prerouting", [
      "type nat hook prerouting priority -100",
      ...floating.map(({ address, fixedAddress }) => `ip daddr ${address} dnat to ${fixedAddress}`),
    ]),
    chain("leave", [
      ...floating.map(({ address, fixedAddress }) => `ip saddr ${fixedAddress} snat to ${address}`),
      ...gateway.map(({ address }) => `snat to ${address}`),
    ]),
    chain("postrouting", [
      "type nat hook postrouting priority 100",
      'oifname "qg-*" jump leave',
      // From inside to a floating IP: the reply must come back through here.
      'iifname "qr-*" ct status dnat jump leave',
    ]),
    chain("forward", [
      "type filter hook forward priority 0",
      ...(settings[router.projectId]?.proxyOnly ? [`ip daddr ${ADDRESSES.mirror} reject`] : []),
    ]),
  ]);
}
