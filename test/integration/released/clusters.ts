// Users' programs, whose results at the release are in revisions.json. Never change one: add another.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type TerraformStack, TerraformVariable } from "cdktf";
import { type ClusterOptions, KubernetesCluster, OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";

const CA = readFileSync(join(__dirname, "ca.crt"), "utf8");
const SHA256 = "ab".repeat(32);
const MINIMAL = {
  version: "1.34",
  image: "flatcar",
  flavor: "m1.medium",
  network: { externalNetwork: "public" },
  nodePools: [{ name: "web", count: 1 }],
};

const ownTo = (name: string) => ({
  labels: { tier: name },
  taints: [`${name}=yes:NoSchedule`],
  files: [{ path: `/etc/${name}`, contents: name, mode: "0600" }],
  units: [{ name: `${name}.service`, contents: "[Service]\nExecStart=/bin/true\n", enabled: true }],
});

function everythingCommon(secret: string): Omit<ClusterOptions, "name" | "storageClasses"> {
  return {
    version: "1.34.3",
    displayName: "Everything",
    sshKeys: ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA== jo"],
    cni: {
      type: "calico",
      version: "3.32.1",
      mtu: 1300,
      ports: [{ protocol: "udp", port: 7000, endPort: 7001 }],
      workloads: [{ kind: "Deployment", name: "more" }],
    },
    manifests: [
      { name: "inline", inline: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}" },
      { name: "remote", url: "https://example.org/a.yaml", sha256: SHA256 },
    ],
    files: [{ path: "/etc/motd.d/note", contents: "${not} expanded\n" }],
    units: [
      { name: "kubelet.service", dropins: [{ name: "10-own.conf", contents: "[Service]\nNice=1\n" }] },
      { name: "containerd.service", dropins: [{ name: "10-own.conf", contents: "[Service]\nNice=2\n" }] },
      { name: "locksmithd.service", mask: true },
    ],
    mirrors: {
      binaries: "https://mirror.example.org/bin",
      manifests: "https://mirror.example.org/yaml",
      images: { "docker.io": "https://mirror.example.org/docker" },
      checksums: { "example.org/tool": SHA256 },
    },
    proxy: { url: "http://proxy.example.org:3128", noProxy: [".example.org"] },
    ntpServers: ["ntp.example.org"],
    trustedCas: [CA],
    apiServer: {
      extraSans: ["k8s.example.org"],
      extraArgs: { "max-requests-inflight": 800 },
      oidc: {
        issuerUrl: "https://id.example.org",
        clientId: "k8s",
        usernameClaim: "email",
        usernamePrefix: "u:",
        groupsClaim: "groups",
        groupsPrefix: "g:",
        caCertificate: CA,
      },
      auditLog: { policy: "{apiVersion: audit.k8s.io/v1, kind: Policy, rules: [{level: None}]}", maxAgeDays: 7 },
    },
    kubelet: { extraArgs: { v: 2 }, config: { maxPods: 200, evictionHard: {}, enforceNodeAllocatable: [] } },
    certificates: { validity: "2160h" },
    backup: {
      every: "1h",
      keep: 3,
      bucket: {
        url: "https://s3.example.org/backups",
        passphrase: secret,
        keep: 9,
        s3: { accessKeyId: "id", secretAccessKey: secret, region: "eu" },
      },
    },
    maxUnavailable: "25%",
    timeouts: { create: "20m", update: "21m", delete: "22m" },
  };
}

export function declareClusters(stack: TerraformStack): void {
  new OpenstackProvider(stack, "openstack");
  const secret = new TerraformVariable(stack, "secret", { default: "secret", sensitive: true }).stringValue;
  const storageClass = { parameters: { a: "b" }, reclaimPolicy: "Retain", allowVolumeExpansion: true } as const;

  new OpenStackCluster(stack, "minimal", { ...MINIMAL, name: "minimal" });
  new OpenStackCluster(stack, "ha", { ...MINIMAL, name: "ha", highAvailability: true, etcd: { dedicated: true } });
  // Here the library's defaults fill in each option.
  new OpenStackCluster(stack, "switches", {
    ...MINIMAL,
    name: "switches",
    backup: true,
    ingress: true,
    apiServer: { auditLog: true, oidc: { issuerUrl: "https://id.example.org", clientId: "k8s" } },
    proxy: { url: "http://proxy.example.org:3128" },
  });
  new OpenStackCluster(stack, "existing", {
    ...MINIMAL,
    name: "existing",
    network: { existing: { networkId: "network", subnetId: "subnet" }, dhcp: false },
    loadBalancer: { provider: "none" },
    cloudProvider: false,
    cni: { type: "custom", manifest: { url: "https://example.org/cni.yaml", sha256: SHA256 } },
    backup: {
      bucket: {
        url: "https://swift.example.org/backups",
        passphrase: secret,
        swift: { authUrl: "https://keystone.example.org", credential: { id: "id", secret } },
      },
    },
  });
  new OpenStackCluster(stack, "all", {
    ...MINIMAL,
    ...everythingCommon(secret),
    name: "all",
    highAvailability: true,
    network: {
      externalNetwork: "public",
      cidr: "10.10.0.0/20",
      podCidr: "172.20.0.0/16",
      serviceCidr: "172.21.0.0/16",
      dhcp: false,
      dnsServers: ["192.0.2.53"],
      apiAllowedCidrs: ["198.51.100.0/24"],
      sshAllowedCidrs: ["198.51.100.0/24"],
    },
    controlPlane: ownTo("control"),
    etcd: { ...ownTo("etcd"), dedicated: true, volume: { sizeGiB: 20, type: "ssd" } },
    nodePools: [{ ...ownTo("web"), name: "web", count: 1, without: [1], bootVolume: { sizeGiB: 20 } }],
    zones: ["a", "b", "c"],
    zonalVolumes: true,
    loadBalancer: { provider: "ovn", listeners: [{ port: 53, protocol: "UDP", pool: "web" }] },
    cloudProvider: { credential: { id: "id", secret }, authUrl: "https://keystone.example.org/v3", caCertificate: CA },
    storageClasses: [{ ...storageClass, name: "fast", volumeType: "ssd", availabilityZone: "a", default: true }],
    ingress: { pool: "web", image: "traefik:v3", defaultClass: false, args: ["--accesslog=true"] },
    dns: { zone: "example.org" },
    resources: { cpu: 64 },
  });

  const endpoint = "https://api.cluster.invalid:6443";
  const controlPlane = { name: "cp", role: "control-plane", address: "192.0.2.1" } as const;
  const worker = { name: "w", role: "worker", address: "192.0.2.11" } as const;
  new KubernetesCluster(stack, "bare", { name: "bare", version: "1.34", endpoint, nodes: [controlPlane, worker] });
  new KubernetesCluster(stack, "bare-all", {
    ...everythingCommon(secret),
    name: "bare-all",
    endpoint,
    internalEndpoint: "https://192.0.2.100:6443",
    network: { mtu: 9000 },
    storageClasses: [{ ...storageClass, name: "nfs", provisioner: "nfs.csi.k8s.io" }],
    nodes: [
      { ...controlPlane, ...ownTo("control") },
      { name: "etcd", role: "etcd", address: "192.0.2.5", etcdDevice: "/dev/sdb" },
      { ...worker, ...ownTo("web") },
    ],
  });
}
