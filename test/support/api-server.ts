import { spawn } from "node:child_process";
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { tool } from "../../dev/tools";
import { ApiClient, type Connection } from "../../lib/kube";
import { createCa, issuerOf, type KeyPair } from "../../lib/pki/certificate";
import { freePorts } from "./loopback";
import { type NodeNetwork, startNodeNetwork } from "./node-network";

const YEAR_MS = 365 * 24 * 3600_000;
const START_TIMEOUT_MS = 110_000;

/** A name in the serving certificate that does not resolve. The others are localhost, 127.0.0.1 and kubernetes. */
export const API_SERVER_NAME = "api.cluster.invalid";

export interface ApiServerOptions {
  /** @default a new one */
  readonly ca?: KeyPair;
  /** @default a free one */
  readonly port?: number;
  /** More flags for kube-apiserver. */
  readonly flags?: readonly string[];
}

/** A real etcd and kube-apiserver on loopback, with RBAC. No controller, scheduler or kubelet runs. */
export interface ApiServer {
  readonly url: string;
  readonly etcdUrl: string;
  /** Removed by `stop`. */
  readonly directory: string;
  readonly ca: KeyPair;
  /** `connection`, `client`, `kubeconfig`, `kubeconfigPath` and `token` are all in system:masters. */
  readonly connection: Connection;
  readonly client: ApiClient;
  readonly kubeconfig: string;
  readonly kubeconfigPath: string;
  readonly token: string;
  /** What the API server finds when it dials a kubelet or a pod. */
  readonly nodeNetwork: NodeNetwork;
  connectionFor(user: string, groups?: readonly string[]): Connection;
  stopEtcd(): Promise<void>;
  /** Returns once the API server is ready again. */
  startEtcd(): Promise<void>;
  stop(): Promise<void>;
}

export async function startApiServer(options: ApiServerOptions = {}): Promise<ApiServer> {
  const [etcdProgram, apiProgram] = await Promise.all([tool("etcd"), tool("kube-apiserver")]);
  const directory = mkdtempSync(join(tmpdir(), "api-server-"));
  const file = (name: string, contents: string): string => {
    writeFileSync(join(directory, name), contents, { mode: 0o600 });
    return join(directory, name);
  };

  const ca = options.ca ?? createCa("test-ca", YEAR_MS);
  const issue = issuerOf(ca);
  const hosts = ["localhost", "127.0.0.1", "kubernetes", API_SERVER_NAME];
  const serving = issue({ commonName: "kube-apiserver", usages: ["server"], hosts, validityMs: YEAR_MS });
  const signingKey = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({
    type: "sec1",
    format: "pem",
  });
  const signingKeyPath = file("service-account.key", signingKey.toString());
  const token = randomBytes(16).toString("hex");
  const egressSocket = join(directory, "egress.sock");
  const nodeNetwork = await startNodeNetwork(egressSocket, serving);

  const [freePort, etcdPort, peerPort] = await freePorts(3);
  const port = options.port ?? freePort;
  const url = `https://127.0.0.1:${port}`;
  const etcdUrl = `http://127.0.0.1:${etcdPort}`;
  const launchEtcd = (): Daemon =>
    launch(etcdProgram, [
      `--data-dir=${join(directory, "etcd")}`,
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=http://127.0.0.1:${peerPort}`,
      "--unsafe-no-fsync",
    ]);
  let etcd = launchEtcd();
  const api = launch(apiProgram, [
    `--etcd-servers=${etcdUrl}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    "--endpoint-reconciler-type=none",
    `--secure-port=${port}`,
    `--tls-cert-file=${file("serving.crt", serving.certificate)}`,
    `--tls-private-key-file=${file("serving.key", serving.key)}`,
    `--client-ca-file=${file("ca.crt", ca.certificate)}`,
    `--token-auth-file=${file("tokens.csv", `${token},token-admin,1,system:masters\n`)}`,
    "--authorization-mode=RBAC",
    "--service-account-issuer=https://kubernetes.default.svc",
    `--service-account-key-file=${signingKeyPath}`,
    `--service-account-signing-key-file=${signingKeyPath}`,
    "--service-cluster-ip-range=10.96.0.0/16",
    // Both wait for a controller that does not run here.
    "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition",
    `--egress-selector-config-file=${file("egress.yaml", egressConfiguration(egressSocket))}`,
    ...(options.flags ?? []),
  ]);

  const connectionFor = (user: string, groups: readonly string[] = []): Connection => {
    const issued = issue({ commonName: user, organizations: groups, usages: ["client"], validityMs: YEAR_MS });
    return {
      host: url,
      clusterCaCertificate: ca.certificate,
      clientCertificate: issued.certificate,
      clientKey: issued.key,
    };
  };
  const connection = connectionFor("admin", ["system:masters"]);
  const client = new ApiClient(connection);
  const kubeconfig = kubeconfigOf(connection);
  const server: ApiServer = {
    url,
    etcdUrl,
    directory,
    ca,
    connection,
    client,
    kubeconfig,
    token,
    nodeNetwork,
    connectionFor,
    kubeconfigPath: file("kubeconfig", kubeconfig),
    stopEtcd: () => etcd.stop(),
    startEtcd: () => untilReady(client, [(etcd = launchEtcd()), api]),
    async stop() {
      client.close();
      await Promise.all([api.stop(), etcd.stop(), nodeNetwork.close()]);
      rmSync(directory, { recursive: true, force: true });
    },
  };
  await untilReady(client, [etcd, api]).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  return server;
}

/** A kubeconfig for a connection that uses a client certificate. */
export function kubeconfigOf({ host, clusterCaCertificate, clientCertificate, clientKey }: Connection): string {
  const base64 = (pem = ""): string => Buffer.from(pem).toString("base64");
  return stringify({
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "test", cluster: { server: host, "certificate-authority-data": base64(clusterCaCertificate) } }],
    users: [
      {
        name: "test",
        user: { "client-certificate-data": base64(clientCertificate), "client-key-data": base64(clientKey) },
      },
    ],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  });
}

function egressConfiguration(udsName: string): string {
  return stringify({
    apiVersion: "apiserver.k8s.io/v1beta1",
    kind: "EgressSelectorConfiguration",
    egressSelections: [
      { name: "cluster", connection: { proxyProtocol: "HTTPConnect", transport: { uds: { udsName } } } },
    ],
  });
}

interface Daemon {
  hasExited(): boolean;
  log(): string;
  stop(): Promise<void>;
}

function launch(program: string, args: readonly string[]): Daemon {
  // An empty environment keeps proxy settings and ETCD_* variables out.
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], env: {} });
  const kill = (): void => void child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log = (log + chunk.toString()).slice(-4000)));
  return {
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    log: () => log,
    async stop() {
      kill();
      await exited;
    },
  };
}

async function untilReady(client: ApiClient, daemons: readonly Daemon[]): Promise<void> {
  // The system namespaces can appear a moment after /readyz passes.
  const paths = [
    "/readyz",
    ...["default", "kube-system", "kube-node-lease"].map((name) => `/api/v1/namespaces/${name}`),
  ];
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (Date.now() < deadline && !daemons.some((daemon) => daemon.hasExited())) {
    const answers = await Promise.allSettled(paths.map((path) => client.request("GET", path, { timeoutMs: 3000 })));
    if (answers.every(({ status }) => status === "fulfilled")) return;
    await sleep(100);
  }
  throw new Error(`The API server did not become ready:\n${daemons.map((daemon) => daemon.log()).join("\n---\n")}`);
}
