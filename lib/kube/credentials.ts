import { execFile, type ExecFileException } from "node:child_process";
import { ApiError } from "../http/errors";
import { orUndefined } from "../util/or-undefined";
import { oneLine } from "../util/text";
import type { Connection, ExecPlugin } from "./connection";
import { clientCertificateProblems } from "./connection-problems";
import { clusterOf } from "./kubeconfig-text";

const PLUGIN_TIMEOUT_MS = 120_000;
/** A plugin may call a cloud or open a browser, so a failing one is not run on every request. */
const PLUGIN_MIN_INTERVAL_MS = 5000;
const EXPIRY_MARGIN_MS = 10_000;

export type Credential = Pick<Connection, "token" | "username" | "password" | "clientCertificate" | "clientKey">;

/** Supplies a connection's credential. An exec plugin's result is shared by all requests until it expires. */
export class CredentialSource {
  private current?: Promise<Credential>;
  private obtainedAt = 0;
  private expiresAt = 0;

  constructor(
    private readonly connection: Connection,
    private readonly closed: AbortSignal,
  ) {}

  get(): Promise<Credential> {
    const { exec, token, username, clientCertificate } = this.connection;
    if (!exec || token || username || clientCertificate) return Promise.resolve(this.connection);

    if (!this.current || Date.now() >= Math.max(this.expiresAt, this.obtainedAt + PLUGIN_MIN_INTERVAL_MS)) {
      this.obtainedAt = Infinity;
      this.expiresAt = 0;
      this.current = this.refresh(exec).finally(() => (this.obtainedAt = Date.now()));
    }
    return this.current;
  }

  /** Called when the server rejects the credential. */
  invalidate(): void {
    this.expiresAt = 0;
  }

  private async refresh(exec: ExecPlugin): Promise<Credential> {
    const status = parseStatus(await runPlugin(exec, this.connection, this.closed));
    const credential = {
      token: status.token?.trim(),
      clientCertificate: status.clientCertificateData,
      clientKey: status.clientKeyData,
    };
    if (!credential.token && !credential.clientCertificate) {
      throw pluginError(exec, "printed no ExecCredential with a token or a client certificate");
    }
    const [problem] = clientCertificateProblems(credential);
    if (problem) throw pluginError(exec, `printed a bad credential: ${problem}`);
    this.expiresAt = Date.parse(status.expirationTimestamp ?? "") - EXPIRY_MARGIN_MS || Infinity;
    return credential;
  }
}

function runPlugin(exec: ExecPlugin, connection: Connection, signal: AbortSignal): Promise<string> {
  const cluster = exec.provideClusterInfo ? { ...clusterOf(connection), config: connection.execConfig } : undefined;
  const spec = { interactive: false, cluster };
  const info = JSON.stringify({ apiVersion: exec.apiVersion, kind: "ExecCredential", spec });
  const env = { ...process.env, ...exec.env, KUBERNETES_EXEC_INFO: info };
  return new Promise((resolve, reject) => {
    const options = { env, signal, timeout: PLUGIN_TIMEOUT_MS, windowsHide: true };
    const child = execFile(exec.command, exec.args ?? [], options, (error, stdout, stderr) => {
      if (error) reject(pluginError(exec, describeFailure(exec, error, stderr), error.code));
      else resolve(stdout);
    });
    child.stdin?.end();
  });
}

/** Omits the arguments and standard output, which may contain secrets. Standard error is meant for the user. */
function describeFailure(exec: ExecPlugin, error: ExecFileException, stderr: string): string {
  if (error.code === "ENOENT") return `was not found. ${oneLine(exec.installHint ?? "Install it, or put it on PATH")}`;
  if (error.killed) return "did not finish in time";
  return `failed (${error.code ?? error.signal})${stderr.trim() ? `: ${oneLine(stderr)}` : ""}`;
}

function parseStatus(output: string): Partial<Record<string, string>> {
  const status = orUndefined(() => (JSON.parse(output.trim()) as { status?: Record<string, unknown> }).status);
  const fields = Object.entries(status ?? {});
  return Object.fromEntries(fields.filter((field): field is [string, string] => typeof field[1] === "string"));
}

function pluginError(exec: ExecPlugin, problem: string, code?: string | number | null): ApiError {
  const details = { code: typeof code === "string" ? code : undefined };
  return new ApiError("unauthorized", `the credential plugin "${exec.command}" ${problem}`, details);
}
