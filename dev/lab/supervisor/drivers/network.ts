import { existsSync } from "node:fs";
import { run, tryRun } from "../../../tools";
import {
  type AddressesSpec,
  BRIDGE,
  type Driver,
  type Handle,
  type LinkSpec,
  type NamespaceSpec,
  OUTSIDE,
  type RulesetSpec,
} from "../parts";
import { killIfThere } from "../processes";

// Set for each role, since a new namespace inherits some of them from the host.
const NO_REDIRECTS = { "ipv4/conf/all/send_redirects": 0, "ipv4/conf/default/send_redirects": 0 };
const NO_PATH_FILTER = { "ipv4/conf/all/rp_filter": 0, "ipv4/conf/default/rp_filter": 0 };
const SETTINGS: Readonly<Record<NamespaceSpec["role"], Record<string, number>>> = {
  // Bridged packets pass the IP hooks, where connection tracking and the security groups are.
  // Rewriting the destination of one takes forwarding.
  network: { "ipv4/ip_forward": 1, "bridge/bridge-nf-call-iptables": 1, ...NO_PATH_FILTER },
  router: { "ipv4/ip_forward": 1, ...NO_REDIRECTS, ...NO_PATH_FILTER },
  host: { "ipv4/ip_forward": 0, "ipv4/conf/default/promote_secondaries": 1 },
};

export function enter(namespace: string): string[] {
  return ["nsenter", `--net=/run/netns/${namespace}`];
}

async function runIn(namespace: string, command: readonly string[], input?: string): Promise<void> {
  const [program = "", ...args] = [...enter(namespace), ...command];
  await run(program, args, { input });
}

function ip(namespace: string, commands: readonly string[]): Promise<void> {
  return runIn(namespace, ["ip", "-force", "-batch", "-"], commands.map((command) => `${command}\n`).join(""));
}

// Whatever sits on a device or in a namespace may have gone with it.
function ipIfThere(namespace: string, commands: readonly string[]): Promise<void> {
  return ip(namespace, commands).catch(() => undefined);
}

export const namespaceDriver: Driver<NamespaceSpec> = {
  async create({ name, role }) {
    await run("ip", ["netns", "add", name]);
    const settings = Object.entries(SETTINGS[role]).map(([key, value]) => `echo ${value} >/proc/sys/net/${key}`);
    await runIn(name, ["sh", "-ec", settings.join("\n")]);
    // A bridge without an address of its own would change it as ports come and go.
    const bridge = [`link add ${BRIDGE} address 02:00:00:00:00:01 type bridge`, `link set ${BRIDGE} up`];
    await ip(name, ["link set lo up", ...(role === "network" ? bridge : [])]);
    return {};
  },
  async remove({ name }) {
    if (!existsSync(`/run/netns/${name}`)) return;
    // A HAProxy that was reloaded stays until its last connection closes.
    const { stdout } = await tryRun("ip", ["netns", "pids", name]);
    for (const pid of stdout.match(/\d+/g) ?? []) killIfThere(Number(pid));
    await run("ip", ["netns", "delete", name]);
  },
};

async function loadRuleset({ namespace, text }: RulesetSpec): Promise<Handle> {
  await runIn(namespace, ["nft", "-f", "-"], `flush ruleset\n${text}\n`);
  return {};
}

export const rulesetDriver: Driver<RulesetSpec> = {
  create: loadRuleset,
  update: loadRuleset,
  remove: () => Promise.resolve(),
};

export const linkDriver: Driver<LinkSpec> = {
  async create({ network, tap, namespace, device, mac, mtu }) {
    await ip(network, [
      `link add ${tap} mtu ${mtu} type veth peer name ${device} address ${mac} mtu ${mtu} netns ${namespace}`,
      `link set ${tap} master ${BRIDGE} up`,
      // For a member that reaches itself through an OVN load balancer.
      `link set ${tap} type bridge_slave hairpin on`,
    ]);
    return {};
  },
  async update(spec, old) {
    if (spec.mtu === old.mtu) throw new Error("Only the MTU of a plugged port can change.");
    await ip(spec.network, [`link set ${spec.tap} mtu ${spec.mtu}`]);
    await ip(spec.namespace, [`link set ${spec.device} mtu ${spec.mtu}`]);
    return {};
  },
  remove: ({ network, tap }) => ipIfThere(network, [`link delete ${tap}`]),
};

type Configuration = Pick<AddressesSpec, "addresses" | "routes">;
const NOTHING: Configuration = { addresses: [], routes: [] };

function withdraw(old: AddressesSpec, kept: Configuration): Promise<void> {
  return ipIfThere(old.namespace, [
    ...old.routes.filter((each) => !kept.routes.includes(each)).map((each) => `route delete ${each} dev ${old.device}`),
    ...old.addresses
      .filter((each) => !kept.addresses.includes(each))
      .map((each) => `address delete ${each} dev ${old.device}`),
  ]);
}

async function assign({ namespace, device, addresses, routes }: AddressesSpec): Promise<Handle> {
  await ip(namespace, [
    `link set ${device} up`,
    ...addresses.map((address) => `address replace ${address} dev ${device}`),
    ...routes.map((route) => `route replace ${route} dev ${device}`),
  ]);
  // A floating IP may have belonged to another router a moment ago.
  await ipIfThere(
    OUTSIDE,
    addresses.map((address) => `neighbour flush to ${address.replace(/\/.*/, "")}`),
  );
  return {};
}

export const addressesDriver: Driver<AddressesSpec> = {
  create: assign,
  async update(spec, old) {
    await withdraw(old, spec);
    return assign(spec);
  },
  remove: (spec) => withdraw(spec, NOTHING),
};
