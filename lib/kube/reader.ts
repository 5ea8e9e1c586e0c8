import { type ApiError, isApiError, networkError, orApiError, timeoutError } from "../http/errors";
import { withSignal } from "../util/abort";
import type { ApiClient, RequestOptions } from ".";
import { listPages, type Query } from "./paging";

export interface ReadLimits {
  /** The time limit for one read, including all of its attempts. */
  readonly timeoutMs: number;
  /** How many times a read is retried, without a pause, after a transient error. */
  readonly retries: number;
  readonly signal?: AbortSignal;
}

/** While no attempt has answered, a new one starts at even intervals, up to this many within the time limit. */
const OVERLAPPING_ATTEMPTS = 4;

/**
 * Reads from an API whose load balancer may still route to a dead or unhealthy server. If an attempt fails or hangs,
 * another one starts on a new connection, and the first answer is used.
 */
export class Reader {
  constructor(
    readonly client: ApiClient,
    readonly limits: ReadLimits,
  ) {}

  at(host: string): Reader {
    return new Reader(this.client.at(host), this.limits);
  }

  get<T>(path: string, query?: Query): Promise<T> {
    return this.read((options) => this.client.get<T>(path, { ...options, query }));
  }

  pages<T>(path: string, query?: Query): AsyncGenerator<readonly T[]> {
    return listPages<T>((pageQuery) => this.get(path, pageQuery), query);
  }

  /** Keeps only what `pick` returns of each item, so that a long list takes little memory. */
  async list<T, Kept = T>(path: string, query: Query, pick: (item: T) => Kept): Promise<Kept[]> {
    const kept: Kept[] = [];
    for await (const page of this.pages<T>(path, query)) kept.push(...page.map(pick));
    return kept;
  }

  /** Requests a health endpoint. Returns undefined on success, and otherwise the error. */
  async probe(path: string): Promise<ApiError | undefined> {
    const outcome = await orApiError(this.read((options) => this.client.request("GET", path, options)));
    return isApiError(outcome) ? outcome : undefined;
  }

  private async read<T>(attempt: (options: RequestOptions) => Promise<T>): Promise<T> {
    const { timeoutMs, retries } = this.limits;
    let overlapTimer: NodeJS.Timeout | undefined;
    let lastFailure: ApiError | undefined;
    let failures = 0;

    const race = (signal: AbortSignal): Promise<T> =>
      new Promise((resolve, reject) => {
        const giveUp = (): void => {
          reject(lastFailure ?? timeoutError(timeoutMs));
        };
        const start = (freshConnection: boolean): void => {
          attempt({ signal, freshConnection, timeoutMs: Infinity }).then(resolve, (error: unknown) => {
            if (signal.aborted) return;
            lastFailure = networkError(error, "");
            if (lastFailure.kind === "retryable" && ++failures <= retries) start(true);
            else reject(lastFailure);
          });
        };
        if (signal.aborted) {
          giveUp();
          return;
        }
        signal.addEventListener("abort", giveUp);
        overlapTimer = setInterval(start, Math.ceil(timeoutMs / OVERLAPPING_ATTEMPTS) + 1, true);
        start(false);
      });

    try {
      return await withSignal({ parents: [this.limits.signal], timeoutMs }, race);
    } finally {
      clearInterval(overlapTimer);
    }
  }
}
