import { resolveKind } from "@kubewright/catalog";
import type { KindResolver } from "./checker.js";
import { errorAt } from "./result.js";

/** Answers for every built-in group, and leaves other groups to the next resolver. */
export function builtInResolver(kubernetesVersion: string): KindResolver {
  return async (apiVersion, kind) => {
    const resolution = await resolveKind(apiVersion, kind, { kubernetesVersion });
    if (resolution.status === "custom") return undefined;
    if (resolution.status === "found") return { kind: resolution.kind };
    // A list with items has been unwrapped by now.
    if (kind.endsWith("List")) return { issues: [errorAt("items", "FieldValueRequired", "is required in a list")] };
    return { issues: [resolution.issue] };
  };
}
