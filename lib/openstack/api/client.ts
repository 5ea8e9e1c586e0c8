import { rootCertificates } from "node:tls";
import { ApiError, ignoring, isApiError, orApiError } from "../../http/errors";
import { InputError } from "../../util/input-error";
import type { StepOptions } from "../../util/step-options";
import { type Catalog, endpointOf, endpointsOf, regionsOf, type Service } from "./catalog";
import { JsonHttp } from "./http";
import type { KeystoneAuth } from "./login";
import { isTransient, retryBriefly, retryTransient } from "./retry";

const LOGIN_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 10_000;
/** The first microversion at which a server tells its flavor's sizes. The provider needs 2.52 for our tags anyway. */
const NOVA_VERSION = "2.47";

interface Session {
  readonly token: string;
  readonly projectId: string;
  readonly userId: string;
  readonly catalog: Catalog;
  readonly roles: readonly string[];
  readonly isRestricted: boolean;
  readonly credentialId?: string;
}

interface TokenReply {
  readonly token: {
    project?: { id: string };
    user: { id: string };
    catalog?: Catalog;
    roles?: { name: string }[];
    application_credential?: { id: string; restricted?: boolean };
  };
}

async function logIn(http: JsonHttp, { source, authUrl, auth, token }: KeystoneAuth): Promise<Session> {
  const call = token
    ? { method: "GET", headers: { "x-auth-token": token, "x-subject-token": token } }
    : { method: "POST", body: { auth } };
  const reply = await http
    .send<TokenReply>({ ...call, url: `${authUrl}/auth/tokens`, timeoutMs: LOGIN_TIMEOUT_MS })
    .catch((error: unknown) => {
      // A 404 from Keystone must not be mistaken for the answer to the request that needed the login.
      const kind = isApiError(error, "retryable", "untrusted") ? error.kind : "unauthorized";
      throw new ApiError(kind, `cannot log in with ${source}: ${(error as Error).message}`, error as ApiError);
    });
  const { project, user, catalog = [], roles = [], application_credential: credential } = reply.body.token;
  if (!project) throw new InputError(`${source} names no project; add project_name or project_id`);
  return {
    token: token ?? String(reply.headers["x-subject-token"]),
    projectId: project.id,
    userId: user.id,
    catalog,
    roles: roles.map(({ name }) => name.toLowerCase()),
    isRestricted: credential?.restricted ?? false,
    credentialId: credential?.id,
  };
}

function nextPage(page: Readonly<Record<string, unknown>>, key: string): string | undefined {
  const links = page[`${key}_links`] as readonly { rel: string; href: string }[] | undefined;
  return links?.find(({ rel }) => rel === "next")?.href ?? (page.links as { next?: string } | undefined)?.next;
}

function versionHeader(service: Service, microversion: string | undefined): Record<string, string> {
  if (service === "compute") return { "x-openstack-nova-api-version": microversion ?? NOVA_VERSION };
  return microversion ? { "openstack-api-version": `${service} ${microversion}` } : {};
}

interface SharedState {
  readonly http: JsonHttp;
  session: Session;
  /** The services that answered with a Retry-After header, by URL. */
  readonly backoffs: Map<string, { readonly until: number; readonly error: ApiError }>;
}

/** A client for one project in one region. Paths start after the service's API version. Requests throw ApiError. */
export class OpenStack {
  readonly #login: KeystoneAuth;
  readonly #shared: SharedState;
  readonly #retry?: StepOptions;

  private constructor(login: KeystoneAuth, shared: SharedState, retry?: StepOptions) {
    this.#login = login;
    this.#shared = shared;
    this.#retry = retry;
  }

  /** The login and every request retry transient errors for two seconds. `withRetries` allows more time. */
  static async connect(login: KeystoneAuth): Promise<OpenStack> {
    const http = new JsonHttp(login);
    const session = await retryBriefly(() => logIn(http, login));
    const cloud = new OpenStack(login, { http, session, backoffs: new Map() });
    // Report a mistyped region or interface once and by name, instead of failing every request.
    if (cloud.has("network")) return cloud;
    const { source, region = "any", interface: kind = "public" } = login;
    throw new InputError(`${source} reaches no ${kind} network service in region "${region}"; check both settings`);
  }

  get projectId(): string {
    return this.#shared.session.projectId;
  }

  get userId(): string {
    return this.#shared.session.userId;
  }

  /** The login's roles in the project, in lower case. */
  get roles(): readonly string[] {
    return this.#shared.session.roles;
  }

  /** Whether the login is an application credential that may not create others. */
  get isRestricted(): boolean {
    return this.#shared.session.isRestricted;
  }

  /** The id of the application credential with which this client logged in, if any. */
  get credentialId(): string | undefined {
    return this.#shared.session.credentialId;
  }

  /** The regions in which the provider finds Keystone. It is undefined if `endpointOverrides` names Keystone's URL. */
  get keystoneRegions(): string[] | undefined {
    const isOverridden = endpointOf([], "identity", this.#login) !== undefined;
    return isOverridden ? undefined : regionsOf(this.#shared.session.catalog, "identity", this.#login);
  }

  /** The region that the login names, if any. */
  get namedRegion(): string | undefined {
    return this.#login.region;
  }

  /** The cloud's regions. A login without a region uses the first. */
  get regions(): string[] {
    return regionsOf(this.#shared.session.catalog, "network", this.#login);
  }

  get region(): string | undefined {
    return this.#login.region ?? this.regions[0];
  }

  /**
   * Returns a client that shares this session but retries until another deadline. Without options it retries only
   * briefly, so that a failing request does not delay the following ones.
   */
  withRetries(retry: StepOptions | undefined): OpenStack {
    return new OpenStack(this.#login, this.#shared, retry);
  }

  /**
   * Returns a client that uses the same region for all services. Without a region, each service uses its own first
   * endpoint, so load balancers could be listed in another region than their servers.
   */
  inOneRegion(): OpenStack {
    const services = ["compute", "network", "volume", "load-balancer"] as const;
    const hasChoice = services.some((each) => regionsOf(this.#shared.session.catalog, each, this.#login).length > 1);
    return hasChoice ? new OpenStack({ ...this.#login, region: this.region }, this.#shared, this.#retry) : this;
  }

  private has(service: Service): boolean {
    return this.endpoint(service) !== undefined;
  }

  /** Whether the region has no such service. A service that is only on another interface exists but is unreachable. */
  lacks(service: Service): boolean {
    return !this.has(service) && endpointsOf(this.#shared.session.catalog, service, this.#login).length === 0;
  }

  /** Whether the network service gives any answer at all. */
  async answers(): Promise<boolean> {
    const call = { method: "GET", url: this.endpoint("network") ?? "", timeoutMs: PROBE_TIMEOUT_MS };
    return this.#shared.http.send(call).then(
      () => true,
      (error: unknown) => isApiError(error) && error.status !== undefined,
    );
  }

  /** Whether Keystone's public endpoint has a certificate that the login trusts, but that no public CA has signed. */
  async hasPrivateCa(): Promise<boolean> {
    const url = endpointOf(this.#shared.session.catalog, "identity", {});
    if (!url || !(this.#login.caCertificate || this.#login.insecure)) return false;
    const http = new JsonHttp({ caCertificate: rootCertificates.join("\n") });
    return isApiError(await orApiError(http.send({ method: "GET", url, timeoutMs: PROBE_TIMEOUT_MS })), "untrusted");
  }

  describeMissing(service: Service): string {
    const { region, interface: kind = "public" } = this.#login;
    return `the catalog has no ${kind} ${service} service${region ? ` in region "${region}"` : ""}`;
  }

  /** `microversion` is for Nova and Cinder. A service that is too old for it answers 406. */
  async request<T>(service: Service, method: string, path: string, body?: unknown, microversion?: string): Promise<T> {
    const endpoint = this.endpoint(service);
    if (!endpoint) throw new Error(this.describeMissing(service));
    const shared = this.#shared;
    const send = async (): Promise<T> => {
      const headers = { "x-auth-token": shared.session.token, ...versionHeader(service, microversion) };
      return (await shared.http.send<T>({ method, url: endpoint + path, headers, body })).body;
    };
    const sendWithValidToken = (): Promise<T> =>
      send().catch(async (error: unknown) => {
        if (!isApiError(error, "unauthorized")) throw error;
        shared.session = await logIn(shared.http, this.#login);
        return send();
      });
    const attempt = (): Promise<T> => this.unlessBackingOff(endpoint, sendWithValidToken);
    return this.#retry ? retryTransient(attempt, this.#retry) : retryBriefly(attempt);
  }

  /** Also succeeds if the resource is already deleted. */
  async delete(service: Service, path: string): Promise<void> {
    await this.request(service, "DELETE", path).catch(ignoring("not-found"));
  }

  /** Returns the items under `key` from all pages. Throws if the catalog lacks the service. */
  async list<T>(
    service: Service,
    path: string,
    key: string,
    query: Record<string, string> = {},
    microversion?: string,
  ): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages<T>(service, path, key, query, microversion)) items.push(...page);
    return items;
  }

  /** Yields a list page by page, so that a long list is never in memory as a whole. */
  async *pages<T>(
    service: Service,
    path: string,
    key: string,
    query: Record<string, string>,
    microversion?: string,
  ): AsyncGenerator<readonly T[]> {
    // Neutron and Octavia would list every project's resources for an administrator.
    const own = service === "network" || service === "load-balancer" ? { project_id: this.projectId } : undefined;
    const parameters = new URLSearchParams({ ...own, ...query });
    for (;;) {
      const page = await this.request<Record<string, unknown>>(
        service,
        "GET",
        `${path}?${parameters.toString()}`,
        undefined,
        microversion,
      );
      const found = page[key];
      if (!Array.isArray(found)) throw new Error(`the ${service} service's answer to ${path} contains no ${key}`);
      yield found as T[];
      // Use only the link's marker. Behind a proxy, the link's host is often unreachable.
      const next = new URL(nextPage(page, key) ?? "", "http://link.invalid").searchParams;
      const marker = next.get("marker");
      if (found.length === 0 || !marker || marker === parameters.get("marker")) return;
      parameters.set("marker", marker);
    }
  }

  /** Until a service's Retry-After has expired, its requests fail with the same error and are not sent. */
  private async unlessBackingOff<T>(endpoint: string, attempt: () => Promise<T>): Promise<T> {
    const { backoffs } = this.#shared;
    const backoff = backoffs.get(endpoint);
    if (backoff && backoff.until > Date.now()) {
      const { kind, message, status } = backoff.error;
      throw new ApiError(kind, message, { status, retryAfterMs: backoff.until - Date.now() });
    }
    return attempt().catch((error: unknown) => {
      if (isTransient(error) && error.retryAfterMs)
        backoffs.set(endpoint, { until: Date.now() + error.retryAfterMs, error });
      throw error;
    });
  }

  private endpoint(service: Service): string | undefined {
    if (service !== "identity") return endpointOf(this.#shared.session.catalog, service, this.#login);
    return endpointOf([], service, this.#login) ?? this.#login.authUrl;
  }
}
