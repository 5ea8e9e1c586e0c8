// Writes cloud.conf, which the cloud controller and the Cinder CSI driver parse with gopkg.in/gcfg.v1.

export interface OpenStackIntegration {
  /** Must be unique in the project, because load balancers and volumes are named and found by it. */
  readonly clusterName: string;
  readonly authUrl: string;
  /** May be empty. */
  readonly region: string;
  readonly credentialId: string;
  readonly credentialSecret: string;
  /** A PEM certificate that is trusted instead of the public CAs. */
  readonly caCertificate?: string;
  readonly subnetId: string;
  /** Without a floating network, Services get only private addresses. */
  readonly floatingNetworkId?: string;
  /** @default "amphora" */
  readonly loadBalancerProvider?: string;
  /** False on a cloud without Octavia. */
  readonly loadBalancers: boolean;
  readonly csi: boolean;
  /**
   * Creates each volume in the zone of its pod's node. Use it on clouds where Cinder has the same zones as Nova and may
   * refuse to attach across zones.
   * @default false
   */
  readonly zonalVolumes?: boolean;
}

export const CA_FILE = "ca.pem";

type Section = Readonly<Record<string, string | boolean | undefined>>;

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t" };

function line(key: string, value: string | boolean): string {
  if (typeof value === "boolean") return `${key}=${String(value)}\n`;
  if (/[\r\0]/.test(value)) {
    throw new Error(`The OpenStack ${key} holds a carriage return or NUL, which cloud.conf cannot carry; remove it`);
  }
  return `${key}="${value.replace(/[\\"\n\t]/g, (character) => ESCAPES[character] ?? character)}"\n`;
}

function section(name: string, values: Section): string {
  const lines = Object.entries(values).map(([key, value]) =>
    value === undefined || value === "" ? "" : line(key, value),
  );
  return `[${name}]\n${lines.join("")}`;
}

function loadBalancerSettings(cloud: OpenStackIntegration): Section {
  if (!cloud.loadBalancers) return { enabled: false };
  const ovn = cloud.loadBalancerProvider === "ovn";
  return {
    "subnet-id": cloud.subnetId,
    "floating-network-id": cloud.floatingNetworkId,
    "internal-lb": !cloud.floatingNetworkId,
    "lb-provider": cloud.loadBalancerProvider,
    "lb-method": ovn ? "SOURCE_IP_PORT" : undefined,
    // Without a monitor, externalTrafficPolicy: Local sends clients to nodes that have no pod.
    "create-monitor": true,
    // OVN keeps the client's address, so node ports that are open to the subnet would refuse it.
    "manage-security-groups": ovn,
  };
}

/** Returns the section that the CSI driver on a node needs. It contains no credential. */
export function blockStorageConfig(cloud: OpenStackIntegration): string {
  // Without the rescan, the driver reports that a claim has grown even if the server still sees the old size.
  return section("BlockStorage", { "ignore-volume-az": !cloud.zonalVolumes, "rescan-on-resize": true });
}

export function cloudConfig(cloud: OpenStackIntegration): string {
  const global = {
    "auth-url": cloud.authUrl,
    region: cloud.region,
    "application-credential-id": cloud.credentialId,
    "application-credential-secret": cloud.credentialSecret,
    "ca-file": cloud.caCertificate ? `/etc/config/${CA_FILE}` : undefined,
  };
  return section("Global", global) + section("LoadBalancer", loadBalancerSettings(cloud)) + blockStorageConfig(cloud);
}
