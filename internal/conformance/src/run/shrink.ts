import { childrenOf, type JsonObject, type Path, valueAt, withValue } from "../json.js";

/** Removes every part of an object that `stillFails` can do without, large parts first. */
export async function shrinkObject(
  object: JsonObject,
  stillFails: (candidate: JsonObject) => Promise<boolean>,
): Promise<JsonObject> {
  let smallest = object;
  async function shrinkWithin(parent: Path): Promise<void> {
    // From the end, so that removing an item does not move those yet to be tried.
    for (const [key] of childrenOf(valueAt(smallest, parent)).reverse()) {
      if (parent.length === 0 && (key === "apiVersion" || key === "kind")) continue;
      const path = [...parent, key];
      const candidate = withValue(smallest, path, undefined);
      if (await stillFails(candidate)) smallest = candidate;
      else await shrinkWithin(path);
    }
  }
  // Removing a mount frees its volume, so a second pass finds more.
  await shrinkWithin([]);
  if (smallest !== object) await shrinkWithin([]);
  return smallest;
}
