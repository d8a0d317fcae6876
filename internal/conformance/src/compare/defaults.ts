import { childrenOf, formatPath, type Json, type JsonObject, type Path, valueAt } from "../json.js";
import { isAddedByCluster, withoutAdmittedItems } from "./added-by-cluster.js";

export interface Difference {
  readonly field: string;
  readonly server: Json | undefined;
  readonly offline: Json | undefined;
}

/** Where `withDefaults` departs from the dry run's answer. Only null and absent count as the same. */
export function compareDefaults(sent: JsonObject, answer: JsonObject, defaulted: JsonObject): Difference[] {
  function differences(server: Json | undefined, offline: Json | undefined, path: Path): Difference[] {
    if (isAddedByCluster(String(sent.kind), path, valueAt(sent, path))) return [];
    const keys = new Set([...childrenOf(server), ...childrenOf(offline)].map(([key]) => key));
    if (keys.size === 0 || isScalar(server) || isScalar(offline)) {
      const same = JSON.stringify(server ?? null) === JSON.stringify(offline ?? null);
      return same ? [] : [{ field: formatPath(path), server, offline }];
    }
    return [...keys].flatMap((key) => differences(valueAt(server, [key]), valueAt(offline, [key]), [...path, key]));
  }
  return differences(withoutAdmittedItems(answer, sent), defaulted, []);
}

const isScalar = (value: Json | undefined) => value !== undefined && typeof value !== "object";
