import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { InputError, MissingFileError } from "../util/input-error";
import { unindent } from "../util/text";
import { decodeText, readTextFile } from "../util/text-file";
import { type Connection, EXEC_EXTENSION, type ExecPlugin } from "./connection";
import { connectionProblems } from "./connection-problems";
import { parseKubeconfig, type Section } from "./kubeconfig-document";

/** Where to find a kubeconfig. The first of `text`, `path` and `env` that is given wins. */
export interface KubeconfigSource {
  /** The kubeconfig's contents. Relative paths in it are resolved against the working directory. */
  readonly text?: string | Uint8Array;
  readonly path?: string;
  /** The environment with KUBECONFIG. Without that variable, ~/.kube/config is used. @default process.env */
  readonly env?: NodeJS.ProcessEnv;
  /** @default the current context, or the only one */
  readonly context?: string;
}

/** Resolves a context to a connection, merging files as kubectl does. Throws InputError. */
export function loadKubeconfig(source: KubeconfigSource = {}): Connection {
  const files = readSource(source);
  const context = findEntry(files, "context", source.context || defaultContext(files));
  const clusterName = context.text("cluster");
  if (clusterName === undefined) throw context.error("names no cluster");
  const userName = context.text("user");

  const connection: Connection = {
    ...readCluster(findEntry(files, "cluster", clusterName)),
    ...(userName === undefined ? {} : readUser(findEntry(files, "user", userName))),
  };
  const problems = connectionProblems(connection);
  if (problems.length > 0) throw context.error(problems.join("; "));
  return JSON.parse(JSON.stringify(connection)) as Connection; // Drops the fields that are not set.
}

function readSource({ text, path, env = process.env }: KubeconfigSource): Section[] {
  if (text !== undefined) {
    return [parseKubeconfig(typeof text === "string" ? text : decodeText(text), "kubeconfig", process.cwd())];
  }
  const home = env.HOME ?? env.USERPROFILE ?? homedir();
  if (path !== undefined) return [readKubeconfigFile(path.replace(/^~(?=[/\\])/, () => home))];

  const listed = (env.KUBECONFIG ?? "").split(delimiter).filter(Boolean);
  const candidates = listed.length > 0 ? listed : [join(home, ".kube", "config")];
  const existing = candidates.filter((candidate) => existsSync(candidate));
  if (existing.length === 0) {
    throw new InputError(`no kubeconfig at ${candidates.map(showPath).join(" or ")}; name one, or set KUBECONFIG`);
  }
  return existing.map(readKubeconfigFile);
}

function readKubeconfigFile(path: string): Section {
  if (Buffer.from(path, "base64").includes("clusters")) {
    throw new InputError("kubeconfig: the value is a kubeconfig in base64; decode it, or give the path of the file");
  }
  const location = `kubeconfig ${showPath(path)}`;
  return parseKubeconfig(readText(path, location), location, dirname(resolve(path)));
}

/** Users sometimes pass a file's contents instead of its path. The contents are secret, so they are not printed. */
function showPath(path: string): string {
  return /[\n{]|-----BEGIN|^[\w+/=]{200,}$/.test(path) ? "(contents given in place of a path)" : path;
}

function readText(path: string, location: string): string {
  try {
    return readTextFile(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new MissingFileError(`${location}: no such file`);
    throw new InputError(`${location}: cannot be read (${code})`);
  }
}

function entryNames(files: readonly Section[], kind: string): string[] {
  return [...new Set(files.flatMap((file) => file.sections(`${kind}s`).map((entry) => entry.text("name") ?? "")))];
}

function locate(files: readonly Section[]): string {
  return files.map((file) => file.location).join(" and ");
}

function defaultContext(files: readonly Section[]): string {
  const current = files.map((file) => file.text("current-context")).find(Boolean);
  if (current) return current;
  const [only, ...others] = entryNames(files, "context");
  if (only === undefined) throw new InputError(`${locate(files)}: has no contexts; is it a kubeconfig?`);
  if (others.length === 0) return only;
  throw new InputError(`${locate(files)}: has no current-context; choose a context: ${[only, ...others].join(", ")}`);
}

function findEntry(files: readonly Section[], kind: "context" | "cluster" | "user", name: string): Section {
  for (const file of files) {
    const entry = file.sections(`${kind}s`).find((candidate) => candidate.text("name") === name);
    if (entry) return entry.section(kind, `${file.location}, ${kind} "${name}"`);
  }
  const known = entryNames(files, kind).join(", ") || "none";
  throw new InputError(`${locate(files)}: has no ${kind} "${name}"; its ${kind}s are: ${known}`);
}

function readCluster(cluster: Section): Connection {
  const server = cluster.text("server")?.trim();
  if (!server) throw cluster.error("has no server; add one such as https://203.0.113.10:6443");
  return {
    host: server.includes("://") ? server : `https://${server}`,
    clusterCaCertificate: readPem(cluster, "certificate-authority"),
    proxyUrl: cluster.text("proxy-url"),
    tlsServerName: cluster.text("tls-server-name"),
    insecure: cluster.flag("insecure-skip-tls-verify") || undefined,
    execConfig: cluster
      .sections("extensions")
      .find((entry) => entry.text("name") === EXEC_EXTENSION)
      ?.json("extension"),
  };
}

function readUser(user: Section): Omit<Connection, "host"> {
  const actingAs = user.text("as");
  return {
    clientCertificate: readPem(user, "client-certificate"),
    clientKey: readPem(user, "client-key"),
    token: (readReferencedFile(user, "tokenFile") ?? user.text("token") ?? readProviderToken(user))?.trim(),
    username: user.text("username"),
    password: user.text("password"),
    exec: user.has("exec") ? readExec(user.section("exec")) : undefined,
    impersonate: actingAs ? { user: actingAs, uid: user.text("as-uid"), groups: user.texts("as-groups") } : undefined,
  };
}

function readProviderToken(user: Section): string | undefined {
  if (!user.has("auth-provider")) return undefined;
  const token = user.section("auth-provider").section("config").text("id-token");
  if (!token) throw user.error("auth-provider works only with a stored id-token; use an exec plugin instead");
  return token;
}

function readExec(exec: Section): ExecPlugin {
  const command = exec.text("command");
  const apiVersion = exec.text("apiVersion");
  if (!command) throw exec.error("has no command");
  if (!apiVersion) throw exec.error("has no apiVersion; add client.authentication.k8s.io/v1");
  return {
    apiVersion,
    // As in kubectl, a bare name is looked up on PATH, and any other path is relative to the kubeconfig.
    command: /[/\\]/.test(command) ? resolve(exec.directory, command) : command,
    args: exec.texts("args"),
    env: Object.fromEntries(exec.sections("env").map((entry) => [entry.text("name") ?? "", entry.text("value") ?? ""])),
    installHint: exec.text("installHint"),
    provideClusterInfo: exec.flag("provideClusterInfo") || undefined,
  };
}

function readPem(section: Section, key: string): string | undefined {
  const data = section.text(`${key}-data`);
  const pem = data ? decodeText(Buffer.from(data, "base64")) : readReferencedFile(section, key);
  if (data && !pem?.includes("-----BEGIN")) {
    const fix = /^(REDACTED|DATA\+OMITTED)$/.test(data) ? "; export it with `kubectl config view --raw`" : "";
    throw section.error(`${key}-data is not PEM in base64${fix}`);
  }
  return pem && unindent(pem).replaceAll("\r\n", "\n");
}

function readReferencedFile(section: Section, key: string): string | undefined {
  const path = section.text(key);
  return path && readText(resolve(section.directory, path), `${section.location}, ${key} ${showPath(path)}`);
}
