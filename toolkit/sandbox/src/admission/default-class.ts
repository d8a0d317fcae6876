import type { Store } from "../store/store.js";

/** The name of the class that one of `annotations` marks as the default: of several the newest, then the first by name. */
export function defaultClassName(store: Store, key: string, annotations: readonly string[]): string | undefined {
  const marked = store
    .all(key)
    .map(({ object }) => object.metadata)
    .filter((metadata) => annotations.some((annotation) => metadata.annotations?.[annotation] === "true"));
  const timeOf = ({ creationTimestamp }: (typeof marked)[number]) => Date.parse(String(creationTimestamp));
  return marked.sort((a, b) => timeOf(b) - timeOf(a) || (String(a.name) < String(b.name) ? -1 : 1))[0]?.name;
}
