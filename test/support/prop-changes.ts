// One change of each prop, and what must come of it. The two every-prop.test.ts files try them all.
import { ADDON_NAMES } from "../../lib/addons/optional";
import { code } from "../../constructs/terraform/expression";
import { createCa } from "../../lib/pki/certificate";
import { BARE } from "./bare-cluster";
import { MINIMAL } from "./synth";

type Values = Readonly<Record<string, unknown>>;

/** Where an applied change shows: in what nodes get, in OpenStack's resources, or in the blocks that match. */
export type Place = "nodes" | "cloud" | RegExp;

export type PropChange = { readonly to: unknown } & (
  | { readonly result: "Applied"; readonly place: Place; /** Set before and after. */ readonly given?: Values }
  | {
      readonly result: "Refused" | "Pending";
      readonly says: string;
      /** Changes of one batch share a plan. */
      readonly batch: number;
      /** Set with it. */
      readonly also?: Values;
    }
  | { readonly result: "Replaces the cluster" | "Warns" }
);

export type PropChanges = Readonly<Record<string, PropChange>>;

const applied = (place: Place, to: unknown, given?: Values): PropChange => ({ result: "Applied", place, to, given });
const nodes = (to: unknown, given?: Values): PropChange => applied("nodes", to, given);
const cloud = (to: unknown, given?: Values): PropChange => applied("cloud", to, given);
const gate = (to: unknown, given?: Values): PropChange => applied(/fleet_gate/, to, given);
const rolls = applied(/^local.*fleet_gate_wanted/, "roll");
const refused = (to: unknown, says: string, batch = 0, also?: Values): PropChange => {
  return { result: "Refused", to, says, batch, also };
};
const pending = (to: unknown, says: string, batch = 0, also?: Values): PropChange => {
  return { result: "Pending", to, says, batch, also };
};
const fixed = (prop: string, to: unknown, batch = 0): PropChanges => ({
  [prop]: refused(to, `${prop} cannot change`, batch),
});
const below = (prefix: string, changes: PropChanges): PropChanges =>
  Object.fromEntries(Object.entries(changes).map(([path, change]) => [`${prefix}.${path}`, change]));

export const OWN_CA = createCa("ours", 24 * 3600_000);
export const SSH_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGb1";
export const OFFICE = "198.51.100.0/24";
const [SECRET, OTHER_SECRET] = [code("var.secret"), code("var.other")];
const [HASH, OTHER_HASH] = ["a".repeat(64), "b".repeat(64)];
const URL = "https://example.invalid/a";
const OTHER_URL = "https://example.invalid/b";
const SOME_ID = "00000000-0000-4000-8000-000000000000";

const FILES_AND_UNITS = {
  files: [{ path: "/etc/a", contents: "a" }],
  units: [{ name: "a.service", contents: "[Service]\n", dropins: [{ name: "a.conf", contents: "[Service]\n" }] }],
};
const NODE = { ...FILES_AND_UNITS, taints: [{ key: "a", effect: "NoSchedule" }] };
export const BUCKET = { url: URL, passphrase: SECRET, s3: { accessKeyId: "a", secretAccessKey: SECRET } };
const CONTAINERS = {
  ...FILES_AND_UNITS,
  cni: { ports: [{ protocol: "tcp", port: 179 }], workloads: [{ kind: "DaemonSet", name: "a" }] },
  manifests: [{ name: "a", url: URL, sha256: HASH }],
  proxy: { url: URL },
  apiServer: { oidc: { issuerUrl: URL, clientId: "a" }, auditLog: true },
  backup: { bucket: BUCKET },
  storageClasses: [{ name: "a", provisioner: "cinder.csi.openstack.org" }],
  health: { waitFor: [{ kind: "Deployment", name: "a" }] },
};

/** What the applied changes start from: every list has an item, and every optional object is there. */
export const FULL_OPENSTACK = {
  ...MINIMAL,
  ...CONTAINERS,
  sshKeys: [SSH_KEY],
  controlPlane: NODE,
  etcd: { ...NODE, dedicated: true },
  nodePools: [
    { ...NODE, name: "web", count: 1 },
    { name: "db", count: 1 },
  ],
  loadBalancer: { listeners: [{ port: 8080 }] },
  ingress: true,
  dns: { zone: "example.org" },
  resources: {},
};
export const FULL_KUBERNETES = {
  ...BARE,
  ...CONTAINERS,
  nodes: [{ ...NODE, name: "w2", role: "worker", address: "192.0.2.12" }, ...BARE.nodes],
};

const FILE_CHANGES = {
  "files[].path": nodes("/etc/b"),
  "files[].contents": nodes("b"),
  "files[].mode": nodes(0o600),
  "units[].name": nodes("b.service"),
  "units[].contents": nodes("[Unit]\n"),
  "units[].enabled": nodes(true),
  "units[].mask": nodes(true),
  "units[].dropins[].name": nodes("b.conf"),
  "units[].dropins[].contents": nodes("[Unit]\n"),
};

const NODE_CHANGES = {
  ...FILE_CHANGES,
  labels: nodes({ tier: "web" }),
  "taints[].key": nodes("b"),
  "taints[].value": nodes("b"),
  "taints[].effect": nodes("NoExecute"),
};

const SWIFT = {
  "backup.bucket.s3": undefined,
  "backup.bucket.swift": { authUrl: URL, credential: { id: "a", secret: SECRET } },
};
const A_WINDOW = { osUpdates: { window: "Sat 02:00-05:00" } };
const OWN_MANIFEST = { "cni.manifest": { url: URL, sha256: HASH } };
const configMap = (name: string): string => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\n`;

/** A key must belong to its certificate, so they change together. */
const ca = (name: string): PropChanges =>
  below(`certificates.authorities.${name}`, {
    certificate: pending(OWN_CA.certificate, `certificates.authorities.${name}: `),
    key: pending(code("var.ca_key"), `certificates.authorities.${name}: `),
  });

const ANY_CLUSTER: PropChanges = {
  ...FILE_CHANGES,
  ...fixed("displayName", "Other"),
  ...fixed("network.podCidr", "10.8.0.0/16"),
  ...fixed("network.serviceCidr", "10.9.0.0/16"),
  ...fixed("cni.type", "cilium"),
  ...fixed("cni.kubeProxy", false),
  ...ca("cluster"),
  ...ca("etcd"),
  ...ca("frontProxy"),
  version: nodes("1.35"),
  sshKeys: nodes([`${SSH_KEY}2`]),
  defaults: applied(/state_defaults/, 1),
  hardening: nodes("cis"),
  "etcd.extraArgs": nodes({ "log-level": "warn" }),
  "controllerManager.extraArgs": nodes({ v: 2 }),
  "scheduler.extraArgs": nodes({ v: 2 }),
  "kubeProxy.config": nodes({ mode: "nftables" }),
  "coreDns.replicas": nodes(3),
  "coreDns.corefile": nodes(".:53 {\n  health\n  ready\n}\n"),
  ...below("cni", {
    version: nodes("9.9.9", OWN_MANIFEST),
    "manifest.url": nodes(OTHER_URL, OWN_MANIFEST),
    "manifest.sha256": nodes(OTHER_HASH, OWN_MANIFEST),
    "ports[].protocol": nodes("udp"),
    "ports[].port": nodes(180),
    "ports[].endPort": nodes(180),
    mtu: nodes(1300),
    "workloads[].kind": gate("Deployment"),
    "workloads[].name": gate("b"),
    "workloads[].namespace": gate("b"),
  }),
  ...below("manifests[]", {
    name: nodes("b"),
    inline: nodes(configMap("b"), { manifests: [{ name: "a", inline: configMap("a") }] }),
    url: nodes(OTHER_URL),
    sha256: nodes(OTHER_HASH),
  }),
  ...below("addons", Object.fromEntries(ADDON_NAMES.map((name) => [name, nodes(true)]))),
  ...below("storageClasses[]", {
    name: nodes("b"),
    provisioner: nodes("nfs.csi.k8s.io"),
    parameters: nodes({ a: "b" }),
    reclaimPolicy: nodes("Retain"),
    allowVolumeExpansion: nodes(false),
    volumeBindingMode: nodes("Immediate"),
    default: nodes(false),
  }),
  ...below("mirrors", {
    binaries: nodes(URL),
    manifests: nodes(URL),
    images: nodes({ "docker.io": URL }),
    checksums: nodes({ "example.invalid/a": HASH }),
  }),
  "proxy.url": nodes(OTHER_URL),
  "proxy.noProxy": nodes(["example.org"]),
  ntpServers: nodes(["ntp.example.org"]),
  osUpdates: nodes("off"),
  "osUpdates.window": gate("Sun 02:00-05:00", A_WINDOW),
  "osUpdates.timeZone": gate("Europe/Berlin", A_WINDOW),
  reboot: applied(/fleet_boots_reboot/, "a"),
  trustedCas: nodes([OWN_CA.certificate]),
  ...below("apiServer", {
    extraSans: nodes(["k8s.example.org"]),
    extraArgs: nodes({ v: 2 }),
    "oidc.issuerUrl": nodes(OTHER_URL),
    "oidc.clientId": nodes("b"),
    "oidc.usernameClaim": nodes("b"),
    "oidc.usernamePrefix": nodes("b"),
    "oidc.groupsClaim": nodes("b"),
    "oidc.groupsPrefix": nodes("b"),
    "oidc.caCertificate": nodes(OWN_CA.certificate),
    "auditLog.policy": nodes("{apiVersion: audit.k8s.io/v1, kind: Policy, rules: [{level: Request}]}"),
    "auditLog.maxAgeDays": nodes(7),
  }),
  "kubelet.extraArgs": nodes({ v: 2 }),
  "kubelet.config": nodes({ maxPods: 50 }),
  "certificates.validity": nodes("720h"),
  "certificates.nodeValidity": nodes("720h"),
  "certificates.adminId": applied(/^terraform_data.*core_admin-group/, "b", { "certificates.adminId": "a" }),
  "rotation.id": nodes("b", { rotation: { id: "a", stage: "trust" } }),
  "rotation.stage": nodes("switch", { rotation: { id: "a", stage: "trust" } }),
  ...below("backup", {
    every: nodes("1h"),
    keep: nodes(9),
    "bucket.url": nodes(OTHER_URL),
    "bucket.passphrase": nodes(OTHER_SECRET),
    "bucket.keep": nodes(9),
    "bucket.s3.accessKeyId": nodes("b"),
    "bucket.s3.secretAccessKey": nodes(OTHER_SECRET),
    "bucket.s3.region": nodes("b"),
    "bucket.swift.authUrl": nodes(OTHER_URL, SWIFT),
    "bucket.swift.credential.id": nodes("b", SWIFT),
    "bucket.swift.credential.secret": nodes(OTHER_SECRET, SWIFT),
  }),
  kubeconfigPath: applied(/^local_sensitive_file/, "/tmp/kubeconfig"),
  maxUnavailable: gate(2),
  "timeouts.create": gate("1h"),
  "timeouts.update": gate("1h"),
  "timeouts.delete": applied(/fleet_drain/, "1h"),
  deletionProtection: applied(/state_generation/, true),
  ...below("health", {
    enabled: gate(false),
    until: gate("api"),
    skip: gate(["dns"]),
    minReadyWorkers: gate(1),
    "waitFor[].kind": gate("DaemonSet"),
    "waitFor[].name": gate("b"),
    "waitFor[].namespace": gate("b"),
    everyDeploy: gate(true),
    "timeouts.read": gate("1h"),
  }),
};

/** `pool` is one whose servers follow these props. The test supplies `var.image_id`. */
function machineChanges(pool: string, prefix = ""): PropChanges {
  const says = (prop: string): string => `${prop}: these servers of test-${pool} `;
  const only = (key: string, value: string): Values => ({ [`${prefix}image`]: { [key]: value } });
  const [imageId, flavorId] = [code("var.image_id"), code("var.flavor_id")];
  return {
    [`${prefix}flavor`]: pending("m1.large", says("flavor")),
    [`${prefix}flavor.id`]: pending(flavorId, says("flavor"), 1, { [`${prefix}flavor`]: { id: flavorId } }),
    [`${prefix}bootVolume.sizeGiB`]: pending(30, says("bootVolume")),
    [`${prefix}bootVolume.type`]: pending("fast", says("bootVolume"), 1, { [`${prefix}bootVolume.sizeGiB`]: 20 }),
    [`${prefix}image`]: pending("flatcar-beta", says("image")),
    [`${prefix}image.id`]: pending(imageId, says("image"), 1, only("id", imageId)),
    [`${prefix}image.url`]: pending(URL, says("image"), 2, only("url", URL)),
  };
}

function poolChanges(pool: string, prefix: string): PropChanges {
  const says = (prop: string): string => `${prop}: these servers of test-${pool} `;
  return {
    ...machineChanges(pool, `${prefix}.`),
    ...below(prefix, {
      ...NODE_CHANGES,
      zones: pending(["az3"], says("zones")),
      tags: cloud(["team=web"]),
      antiAffinity: pending("soft", says("antiAffinity")),
      securityGroupIds: cloud([SOME_ID]),
      serverUpdates: rolls,
    }),
  };
}

const OWN_CREDENTIAL = { "cloudProvider.credential": { id: "a", secret: SECRET } };
const NEW_SOURCE = "restore: its source has changed";
const FROM_NODE = { "restore.object": undefined };
const FROM_URL = { "restore.object": undefined, "restore.url": URL };
const A_REQUEST = { "replace.servers": { "prod-etcd-1": "a" } };

export const OPENSTACK_CHANGES: PropChanges = {
  ...ANY_CLUSTER,
  name: { result: "Replaces the cluster", to: "other" },
  highAvailability: { result: "Replaces the cluster", to: true },
  serverUpdates: rolls,
  "controlPlane.count": cloud(3),
  type: { result: "Warns", to: "shared" },
  ...machineChanges("plain"),
  ...machineChanges("bastion", "bastion."),
  ...poolChanges("control-plane", "controlPlane"),
  ...poolChanges("etcd", "etcd"),
  ...poolChanges("web", "nodePools[]"),
  bastion: cloud(true, { "network.sshAllowedCidrs": [OFFICE] }),
  tags: cloud(["env=prod"]),
  "nodePools[].name": cloud("other"),
  "nodePools[].count": cloud(2),
  "nodePools[].without": cloud([1]),
  "nodePools[].maxCount": cloud(2),
  "autoscaler.image": gate("example.invalid/autoscaler:1", { "nodePools[].maxCount": 2 }),
  "autoscaler.extraArgs": gate({ v: 2 }, { "nodePools[].maxCount": 2 }),
  "autoRepair.after": gate("5m", { autoRepair: true }),
  "autoRepair.maxUnready": gate(2, { autoRepair: true }),
  zones: pending(["az2"], "zones: these servers of test-plain "),
  configDrive: pending(true, "configDrive: these servers of test-plain "),
  forceDelete: cloud(true),
  zonalVolumes: pending(true, "zonalVolumes: ", 1),
  "etcd.dedicated": refused(false, "etcd.dedicated cannot change", 0, { etcd: {} }),
  "etcd.volume.sizeGiB": cloud(20),
  "etcd.volume.type": pending("fast", "etcd.volume.type: "),
  ...fixed("network.cidr", "10.20.0.0/20"),
  ...fixed("network.floatingIp", false),
  "network.dhcp": refused(false, "network.dhcp cannot change", 0, {
    bastion: false,
    "network.dnsServers": ["192.0.2.53"],
  }),
  ...fixed("network.externalNetwork", code("var.other_network"), 1),
  "network.existing.subnetId": refused(code("var.subnet_id"), "network.existing.subnetId cannot change", 2),
  "network.existing.networkId": refused(SOME_ID, "network.existing.networkId is not the network of", 2),
  "network.existing.externalNetwork": refused("other", "network.externalNetwork cannot change", 2, {
    "network.externalNetwork": undefined,
    "network.floatingIp": false,
    bastion: false,
  }),
  // `long/unusual-clouds` has the refusal on an existing network.
  "network.portSecurity": refused(false, "network.portSecurity: false is only for network.existing", 3),
  "network.dnsServers": cloud(["192.0.2.53"]),
  "network.apiAllowedCidrs": cloud([OFFICE]),
  "network.sshAllowedCidrs": cloud([OFFICE]),
  ...fixed("loadBalancer.provider", "ovn"),
  "loadBalancer.flavorId": pending(SOME_ID, "loadBalancer.flavorId: "),
  ...below("loadBalancer.listeners[]", {
    port: cloud(8081),
    name: cloud("b"),
    targetPort: cloud(30080),
    protocol: cloud("UDP"),
    allowedCidrs: cloud([OFFICE]),
    pool: cloud("db"),
  }),
  ...fixed("cloudProvider", false),
  ...below("cloudProvider", {
    "credential.id": nodes("b", OWN_CREDENTIAL),
    "credential.secret": nodes(OTHER_SECRET, OWN_CREDENTIAL),
    roles: pending(["reader"], "cloudProvider.roles: "),
    authUrl: nodes(URL),
    keystoneRegion: applied(/identity_auth_scope/, "RegionTwo"),
    caCertificate: nodes(OWN_CA.certificate),
    csi: nodes(false),
  }),
  "storageClasses[].volumeType": nodes("fast"),
  "storageClasses[].availabilityZone": nodes("az1"),
  ingress: nodes(false),
  ...below("ingress", {
    pool: nodes("db"),
    image: nodes("traefik:v3"),
    defaultClass: nodes(false),
    args: nodes(["--accesslog=true"]),
    proxyProtocol: cloud(true),
  }),
  ...below("dns", { zone: cloud("example.com"), name: cloud("b"), ttlSeconds: cloud(60) }),
  ...below("resources", {
    cpu: applied(/state_limit-cpu/, "64"),
    memory: applied(/state_limit-memory/, "1Ti"),
    storage: applied(/state_limit-storage/, "1Ti"),
  }),
  ...below("restore", {
    id: applied(/^terraform_data.*_restore_/, "b", { restore: { id: "a", node: "prod-etcd-1" } }),
    url: applied(/_etcd_ignition/, OTHER_URL, { restore: { id: "a", url: URL, sha256: HASH } }),
    object: pending("b.db.gz.enc", NEW_SOURCE),
    node: pending("test-etcd-1", NEW_SOURCE, 1, FROM_NODE),
    snapshot: pending("latest", NEW_SOURCE, 1, FROM_NODE),
    sha256: pending(HASH, NEW_SOURCE, 2, FROM_URL),
  }),
  ...below("replace", {
    servers: applied(/_web_1_server_replacement/, { "prod-web-1": "a" }),
    etcdVolumes: applied(/_etcd_1_volume_replacement/, { "prod-etcd-1": "a" }),
    credential: applied(/cloud_issue/, "a"),
    recovery: applied(/replacement-guard/, true, A_REQUEST),
  }),
};

const CONTROL_PLANE_FIRST = { nodes: BARE.nodes };

export const KUBERNETES_CHANGES: PropChanges = {
  ...ANY_CLUSTER,
  ...fixed("name", "other"),
  endpoint: nodes("https://other.cluster.invalid:6443"),
  internalEndpoint: nodes("https://other.cluster.invalid:6443"),
  "network.mtu": nodes(1400),
  ...below("restore", {
    id: applied(/^terraform_data.*_restore_/, "b", { restore: { id: "a", node: "cp" } }),
    url: applied(/_ignition/, OTHER_URL, { restore: { id: "a", url: URL, sha256: HASH } }),
    object: pending("b.db.gz.enc", NEW_SOURCE, 1, { "backup.bucket": BUCKET, restore: { id: "a" } }),
    node: pending("cp", NEW_SOURCE, 2, { restore: { id: "a" } }),
    snapshot: pending("latest", NEW_SOURCE, 3, { restore: { id: "a", node: "cp" } }),
    sha256: pending("b".repeat(64), NEW_SOURCE, 4),
  }),
  ...below("nodes[]", {
    ...NODE_CHANGES,
    name: nodes("w3"),
    address: nodes("192.0.2.13"),
    role: refused("etcd", "nodes that run etcd cannot change", 0, {
      nodes: [{ name: "e", role: "etcd", address: "192.0.2.5" }, ...BARE.nodes],
    }),
    etcdDevice: nodes("/dev/sdb", CONTROL_PLANE_FIRST),
  }),
};
