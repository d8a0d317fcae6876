import { groupOf, nearest, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { errorAt, warningAt } from "../issues.js";
import { loadCrd } from "../optional-peers.js";
import type { Resolution } from "./resolve.js";

function undefinedKind(message: string): Resolution {
  return { issues: [warningAt("kind/no-definition", ["kind"], "FieldValueNotFound", message)] };
}

/** Of two definitions of a kind the later one counts, as it would in a cluster that both were applied to. */
export async function resolveCustom(
  definitions: readonly object[],
  apiVersion: string,
  kind: string,
): Promise<Resolution> {
  const kindOf = (definition: object): string => String(valueAt(definition, ["spec", "names", "kind"]));
  const inGroup = definitions.filter((definition) => valueAt(definition, ["spec", "group"]) === groupOf(apiVersion));
  const definition = inGroup.findLast((candidate) => kindOf(candidate) === kind);
  if (!definition) {
    // The group may have definitions that were not given, so a near miss is no proof of a mistake.
    const guess = nearest(kind, inGroup.map(kindOf));
    return guess ? undefinedKind(`has no definition; did you mean ${quote(guess)}?`) : {};
  }
  const crd = await loadCrd();
  if (!crd) return undefinedKind("its definition cannot be used: install @kubewright/crd");
  try {
    const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
    const versions = crd.definedVersions(definition);
    const served = versions.filter((one) => one.served).map((one) => one.apiVersion);
    if (served.includes(apiVersion)) return { kind: await crd.customKind(definition, version) };
    const fault = versions.some((one) => one.apiVersion === apiVersion) ? "does not serve" : "has no";
    const message = `the definition of ${kind} ${fault} version ${quote(version)}; it serves ${served.join(", ") || "none"}`;
    return { issues: [errorAt("kind/unknown", ["apiVersion"], "FieldValueNotSupported", message)] };
  } catch (error) {
    if (!(error instanceof crd.DefinitionError)) throw error;
    return undefinedKind(`its definition cannot be used: ${error.message}`);
  }
}
