import type { ListMeta } from "@kubewright/meta-v1";
import { at, type Collection } from "../address.js";
import { isExpired } from "../errors.js";
import type { Session } from "../http/session.js";
import type { SelectOptions } from "../options.js";
import type { StoredObject } from "../resource.js";
import { selectorQuery } from "../selectors.js";

const DEFAULT_PAGE_SIZE = 500;

/** The server falls back to whole objects for a kind that cannot be cut down. */
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

interface ListSettings extends SelectOptions {
  readonly metadataOnly?: boolean;
}

interface Page {
  readonly metadata?: ListMeta;
  readonly items: StoredObject[];
}

/** Every object once, a page at a time. If the server forgets the list midway, the rest comes from a newer one. */
export async function* list(
  session: Session,
  collection: Collection,
  options: ListSettings,
): AsyncGenerator<StoredObject> {
  const given = new Set<string>();
  let token: string | undefined;
  for (;;) {
    let page: Page;
    try {
      page = await readPage(session, collection, token, options);
    } catch (error) {
      if (!token || !isExpired(error)) throw error;
      // The server usually offers a token that goes on from the same place. Without one, start again.
      token = error.status?.metadata?.continue;
      const message = `The list of ${collection.resource.plural} expired midway, so it is not from one moment in time.`;
      session.warn({ source: "server", message }, options);
      continue;
    }
    for (const item of page.items) {
      options.signal?.throwIfAborted();
      if (given.has(keyOf(item))) continue;
      given.add(keyOf(item));
      yield item;
    }
    token = page.metadata?.continue;
    if (!token) return;
  }
}

/** All objects at one moment, and the version from which a watch goes on. */
export async function snapshot(
  session: Session,
  collection: Collection,
  options: SelectOptions,
): Promise<{ items: StoredObject[]; resourceVersion: string | undefined }> {
  const pages: Page[] = [];
  let token: string | undefined;
  try {
    do {
      pages.push(await readPage(session, collection, token, options));
      token = pages.at(-1)?.metadata?.continue;
    } while (token);
  } catch (error) {
    if (!token || !isExpired(error)) throw error;
    // One request has no token that could expire.
    return snapshot(session, collection, { ...options, pageSize: 0 });
  }
  return { items: pages.flatMap(({ items }) => items), resourceVersion: pages[0]?.metadata?.resourceVersion };
}

export function keyOf({ metadata }: StoredObject): string {
  return `${metadata.namespace ?? ""}/${metadata.name}`;
}

async function readPage(session: Session, collection: Collection, token: string | undefined, options: ListSettings) {
  const query = { ...selectorQuery(options), limit: options.pageSize ?? DEFAULT_PAGE_SIZE, continue: token };
  const headers = options.metadataOnly ? { accept: METADATA_ONLY } : undefined;
  const request = { method: "GET", ...at(collection), query, headers, expects: isList } as const;
  const page = await session.request<Partial<Page>>(request, options);
  // The items of a built-in list come without these two, unlike the same objects from a get or a watch.
  const type = { apiVersion: collection.resource.apiVersion, kind: collection.resource.kind };
  const items = (page.items ?? []).map((item) => ({
    ...type,
    ...(options.metadataOnly ? { metadata: item.metadata } : item),
  }));
  return { metadata: page.metadata, items };
}

/** Any other answer would read as the end of the list. */
function isList({ items }: Record<string, unknown>): boolean {
  return items === null || Array.isArray(items);
}
