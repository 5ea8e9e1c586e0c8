// The operating system's settings. Flatcar and Fedora CoreOS each ignore the other's files, so one payload fits both.
import { CNI_TYPES } from "../addons/cni-types";
import type { ConfigFragment, NodeFile, NodeModel, NodeUnit } from "../model/node";
import type { SharedSettings } from "../model/settings";
import { cidrOf } from "../util/cidr";
import { unindent } from "../util/text";
import { CONFIG_DIR, lines, publicFile, secretFile, withDropin } from "./layout";

/** Users may install any of these themselves, so the list does not depend on `cni.type`. */
const CNI_LINKS = [...new Set(Object.values(CNI_TYPES).flatMap(({ links }) => links))];

function staticNetwork({ address, staticNetwork: network }: NodeModel): NodeFile[] {
  if (!network) return [];
  const { gateway, dnsServers, mtu } = network;
  const withPrefix = `${address}/${cidrOf(network.cidr).prefix}`;
  const networkd = `\
[Match]
Name=eth0 en*
[Link]
MTUBytes=${mtu}
[Network]
Address=${withPrefix}
Gateway=${gateway}
${dnsServers.map((server) => `DNS=${server}\n`).join("")}`;
  const networkManager = `\
[connection]
id=static
type=ethernet
[match]
interface-name=eth0;en*;
[ethernet]
mtu=${mtu}
[ipv4]
method=manual
address1=${withPrefix},${gateway}
dns=${dnsServers.join(";")};
`;
  return [
    publicFile("/etc/systemd/network/10-static.network", networkd),
    secretFile("/etc/NetworkManager/system-connections/static.nmconnection", networkManager),
  ];
}

function timeServers(servers: readonly string[]): NodeFile[] {
  if (servers.length === 0) return [];
  const chrony = [...servers.map((server) => `server ${server} iburst`), "driftfile /var/lib/chrony/drift"];
  return [
    publicFile("/etc/systemd/timesyncd.conf.d/kube-cluster.conf", lines("[Time]", `NTP=${servers.join(" ")}`)),
    publicFile("/etc/chrony.conf", lines(...chrony, "makestep 1.0 3", "rtcsync")),
  ];
}

/**
 * The drop-in is only a comment. When it changes, the node restarts the unit, which then reads the new servers.
 * `programHashes` names the unit too, so that a plan announces the restart.
 */
function timeServices(servers: readonly string[]): NodeUnit[] {
  if (servers.length === 0) return [];
  return ["systemd-timesyncd", "chronyd"].map((name) => withDropin(`${name}.service`, lines(`# ${servers.join(" ")}`)));
}

export function hostFragment(shared: SharedSettings, node: NodeModel): ConfigFragment {
  const kernel = ["ipv4.ip_forward", "bridge.bridge-nf-call-iptables", "bridge.bridge-nf-call-ip6tables"];
  // Masking update-engine would not do, because it also marks a boot as good.
  const noUpdates = shared.osUpdates === "off" ? ["SERVER=disabled"] : [];
  return {
    files: [
      // The cloud would append its domain, and the cloud controller matches names exactly.
      publicFile("/etc/hostname", lines(node.name)),
      publicFile("/etc/modules-load.d/kube-cluster.conf", lines("overlay", "br_netfilter")),
      publicFile("/etc/sysctl.d/90-kube-cluster.conf", lines(...kernel.map((setting) => `net.${setting} = 1`))),
      // Fedora CoreOS may swap to zram, and a kubelet does not start with swap. This file overrides the system's own.
      publicFile("/etc/systemd/zram-generator.conf", lines("# No swap.")),
      // By default both systems reboot for an update at any time, possibly on all nodes at once.
      publicFile("/etc/flatcar/update.conf", lines("REBOOT_STRATEGY=off", ...noUpdates)),
      publicFile("/etc/zincati/config.d/90-kube-cluster.toml", lines("[updates]", "enabled = false")),
      publicFile(
        "/etc/NetworkManager/conf.d/kube-cluster.conf",
        lines("[keyfile]", `unmanaged-devices=${CNI_LINKS.map((name) => `interface-name:${name}`).join(";")}`),
      ),
      // udev would otherwise replace the MAC address that flannel has announced for the tunnel.
      publicFile(
        "/etc/systemd/network/50-flannel.link",
        lines("[Match]", "OriginalName=flannel*", "[Link]", "MACAddressPolicy=none"),
      ),
      ...shared.trustedCas
        // OpenSSL indexes only one certificate in each file.
        .flatMap((pems) =>
          unindent(pems)
            .trimStart()
            .split(/(?=-----BEGIN CERTIFICATE-----)/),
        )
        .map((pem, index) => publicFile(`${CONFIG_DIR}/trusted/kube-cluster-${index}.pem`, pem)),
      ...timeServers(shared.ntpServers),
      ...staticNetwork(node),
    ],
    units: [
      { name: "locksmithd.service", mask: true },
      ...timeServices(shared.ntpServers),
      // As with the time services, a change of this comment restarts the unit.
      ...noUpdates.map((line) => withDropin("update-engine.service", lines(`# ${line}`))),
    ],
  };
}
