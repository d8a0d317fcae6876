import { hasMarksOfAManifest } from "./read-sources.js";

type Fields = Record<string, unknown>;

/**
 * The Kubernetes objects among a module's exports, each once, in the order of the exports' names.
 * They may lie in arrays, lists, promises and plain objects. Anything else that is exported is passed over.
 */
export async function exportedObjects(exports: unknown): Promise<Fields[]> {
  const objects: Fields[] = [];
  const seen = new Set<object>();

  async function search(exported: unknown): Promise<void> {
    const value = await exported;
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    seen.add(value);
    const fields = value as Fields;
    // A kind has an apiVersion and a kind too.
    if (typeof fields.validate === "function") return;
    if (!hasMarksOfAManifest(fields)) {
      for (const member of membersOf(value)) await search(member);
    } else if (Array.isArray(fields.items)) await search(fields.items);
    else objects.push(fields);
  }

  const named = Object(exports) as Fields;
  // A CommonJS module may export an object or an array as its whole self.
  const isWhole = Array.isArray(named) || hasMarksOfAManifest(named);
  const names = Object.keys(named).sort();
  await search(isWhole ? named : names.map((name) => named[name]));
  return objects;
}

function membersOf(value: object): unknown[] {
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return [...value.values()];
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype ? Object.values(value) : [];
}
