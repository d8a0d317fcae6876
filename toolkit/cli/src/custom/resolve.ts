import { type Issue, nearest, quote } from "@kubewright/core-utils";
import { customKind, DefinitionError, definedVersions } from "@kubewright/crd";
import type { Resolution } from "../check/checker.js";
import { errorAt } from "../check/result.js";

interface Unchecked {
  readonly spec?: { readonly group?: unknown; readonly names?: { readonly kind?: unknown } };
}

function warningAt(field: string, message: string): Issue {
  return { ...errorAt(field, "FieldValueNotFound", message), severity: "warning" };
}

/** Of two definitions of a kind the later one counts, as it would in a cluster that both were applied to. */
export async function resolveAmong(
  definitions: readonly Unchecked[],
  apiVersion: string,
  kind: string,
): Promise<Resolution | undefined> {
  const [group, version] = apiVersion.split("/");
  const inGroup = definitions.filter(({ spec }) => spec?.group === group);
  const definition = inGroup.findLast(({ spec }) => spec?.names?.kind === kind);
  if (!definition) {
    // The group may have definitions that were not given, so a near miss is no proof of a mistake.
    const guess = nearest(
      kind,
      inGroup.map(({ spec }) => String(spec?.names?.kind)),
    );
    return guess ? { issues: [warningAt("kind", `has no definition; did you mean ${quote(guess)}?`)] } : undefined;
  }
  try {
    const versions = definedVersions(definition);
    const served = versions.filter((one) => one.served).map((one) => one.apiVersion);
    if (served.includes(apiVersion)) return { kind: await customKind(definition, version) };
    const fault = versions.some((one) => one.apiVersion === apiVersion) ? "does not serve" : "has no";
    const message = `the definition of ${kind} ${fault} version ${quote(version ?? "")}; it serves ${served.join(", ") || "none"}`;
    return { issues: [errorAt("apiVersion", "FieldValueNotSupported", message)] };
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    return { issues: [warningAt("kind", `its definition cannot be used: ${error.message}`)] };
  }
}
