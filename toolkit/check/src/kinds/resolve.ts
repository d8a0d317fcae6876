import type { AnyKind } from "@kubewright/core-utils";
import { errorAt, withCode } from "../issues.js";
import { loadCatalog } from "../optional-peers.js";
import type { CheckerOptions, CheckIssue } from "../types.js";
import { resolveCustom } from "./custom.js";
import { findInstalledKind, kindAmong } from "./installed.js";
import { resolveNearMiss } from "./near-miss.js";
import { apiVersionIssue } from "./type-meta.js";

/** A kind to check with, or the issues of every object of this type, which is skipped if none is an error. */
export interface Resolution {
  readonly kind?: AnyKind | undefined;
  /** The release that judges when the caller names none, if not the newest that serves the kind. */
  readonly newestVersion?: string;
  readonly issues?: readonly CheckIssue[];
}

/** Looks among the caller's kinds, the built-in ones, and then the definitions. */
export async function resolveKind(apiVersion: string, kind: string, options: CheckerOptions): Promise<Resolution> {
  const malformed = apiVersionIssue(apiVersion);
  if (malformed) return { issues: [malformed] };
  const { kinds = [], definitions = [], kubernetesVersion } = options;
  const given = typeof kinds === "function" ? await kinds(apiVersion, kind) : kindAmong(kinds, apiVersion, kind);
  if (given) return { kind: given };
  const builtIn = await resolveBuiltIn(apiVersion, kind, kubernetesVersion);
  if (builtIn) return builtIn;
  const known = typeof definitions === "function" ? await definitions(apiVersion, kind) : definitions;
  const custom = known.length === 0 ? {} : await resolveCustom(known, apiVersion, kind);
  return custom.kind || custom.issues ? custom : resolveNearMiss(apiVersion, kind);
}

async function resolveBuiltIn(
  apiVersion: string,
  kind: string,
  kubernetesVersion: string | undefined,
): Promise<Resolution | undefined> {
  const catalog = await loadCatalog();
  if (!catalog) {
    const installed = await findInstalledKind(apiVersion, kind);
    return installed && { kind: installed };
  }
  const resolution = await catalog.resolveKind(apiVersion, kind, { kubernetesVersion });
  if (resolution.status === "custom") return undefined;
  if (resolution.status === "found") return { kind: resolution.kind, newestVersion: catalog.newestKubernetesVersion };
  if (!kind.endsWith("List")) return { issues: [withCode(resolution.issue, "kind/unknown")] };
  const message = "is required in a list, and each item is checked by itself";
  return { issues: [errorAt("kind/unknown", ["items"], "FieldValueRequired", message)] };
}
