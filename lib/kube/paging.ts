import { ApiError } from "../http/errors";
import type { KubeList, KubeObject } from "./objects";

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

const PAGE_SIZE = 250;
const MAX_PAGES = 2000;

const malformed = (fault: string): ApiError => new ApiError("retryable", `the API's answer is malformed: ${fault}`);

const isObject = (item: unknown): boolean => typeof (item as Partial<KubeObject> | null)?.metadata?.name === "string";

/** Follows a list's continue tokens. A `limit` in the query sets the page size. */
export async function* listPages<T>(
  getPage: (query: Query) => Promise<KubeList<T> | null>,
  query: Query = {},
): AsyncGenerator<readonly T[]> {
  const tokens = new Set<string>();
  let token: string | undefined;
  do {
    const page = await getPage({ limit: PAGE_SIZE, ...query, continue: token });
    // Go writes an empty list as null.
    const items: unknown = page?.items === null ? [] : page?.items;
    if (!Array.isArray(items) || !items.every(isObject)) throw malformed("it is not a list of Kubernetes objects");
    token = page?.metadata?.continue;
    if (token && (tokens.has(token) || tokens.add(token).size > MAX_PAGES)) throw malformed("its pages never end");
    yield items as T[];
  } while (token);
}
