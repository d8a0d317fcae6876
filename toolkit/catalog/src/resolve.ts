import {
  type AnyKind,
  groupOf,
  type Issue,
  lifecycleNotice,
  nearest,
  parseRelease,
  quote,
  type ReleaseOptions,
} from "@kubewright/core-utils";
import { builtInKinds, newestKubernetesVersion } from "./generated/kinds.js";
import { retiredGroups, retiredKind } from "./retired.js";

export type Resolution =
  /** A package has the kind. Whether the release serves it is part of the kind's own verdict. */
  | { readonly status: "found"; readonly kind: AnyKind }
  /** No server of this release can have it. */
  | { readonly status: "invalid"; readonly issue: Issue }
  /** The release serves it, but no package describes it. */
  | { readonly status: "retired"; readonly issue: Issue }
  /** Not a built-in group: it needs a CustomResourceDefinition. */
  | { readonly status: "custom" };

/** The built-in kind, loaded on demand; undefined if no package has it. */
export async function findKind(apiVersion: string, kind: string): Promise<AnyKind | undefined> {
  return builtInKinds.find((entry) => entry.apiVersion === apiVersion && entry.kind === kind)?.load();
}

/** Like `findKind`, but says what is the matter when there is none. The release defaults to the newest. */
export async function resolveKind(apiVersion: string, kind: string, options: ReleaseOptions = {}): Promise<Resolution> {
  const { kubernetesVersion = newestKubernetesVersion } = options;
  const release = parseRelease(kubernetesVersion);
  if (release === undefined) throw new RangeError(`${quote(kubernetesVersion)} is not a release such as "1.34"`);

  const found = await findKind(apiVersion, kind);
  if (found) return { status: "found", kind: found };

  const retired = retiredKind(apiVersion, kind);
  const notice = retired && lifecycleNotice(`${apiVersion} ${kind}`, retired, release);
  if (notice) return { status: "invalid", issue: { ...issueAt("apiVersion", notice.message), code: notice.code } };
  if (retired) {
    const message = `${apiVersion} ${kind} is removed in 1.${(retired.until ?? 0) + 1}; use ${retired.replacement}`;
    return {
      status: "retired",
      issue: { ...issueAt("apiVersion", message), severity: "warning", code: "api/deprecated" },
    };
  }
  return isCustomGroup(groupOf(apiVersion))
    ? { status: "custom" }
    : { status: "invalid", issue: mismatch(apiVersion, kind) };
}

// A CustomResourceDefinition's group must have a dot.
function isCustomGroup(group: string): boolean {
  const isBuiltIn = retiredGroups.has(group) || builtInKinds.some((entry) => groupOf(entry.apiVersion) === group);
  return group.includes(".") && !isBuiltIn;
}

function mismatch(apiVersion: string, kind: string): Issue {
  const homes = builtInKinds.filter((entry) => entry.kind === kind).map((entry) => entry.apiVersion);
  if (homes.length > 0)
    return issueAt("apiVersion", `${quote(apiVersion)} has no ${kind}; it is in ${homes.join(", ")}`);

  const neighbours = builtInKinds.filter((entry) => entry.apiVersion === apiVersion).map((entry) => entry.kind);
  if (neighbours.length === 0) {
    const guess = nearest(apiVersion, new Set(builtInKinds.map((entry) => entry.apiVersion)));
    return issueAt(
      "apiVersion",
      `Kubernetes has no API ${quote(apiVersion)}${guess ? `; did you mean ${quote(guess)}?` : ""}`,
    );
  }
  const guess = nearest(kind, neighbours);
  const advice = guess ? `did you mean ${quote(guess)}?` : `its kinds are ${neighbours.join(", ")}`;
  return issueAt("kind", `${apiVersion} has no kind ${quote(kind)}; ${advice}`);
}

function issueAt(field: "apiVersion" | "kind", message: string): Issue {
  return { severity: "error", code: "kind/unknown", field, reason: "FieldValueNotSupported", message, path: [field] };
}
