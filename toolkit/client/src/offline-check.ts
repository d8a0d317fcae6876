import { type AnyKind, type Issue, parseRelease } from "@kubewright/core-utils";
import { isRecord } from "./http/json.js";
import { refusingRepeatedKeys } from "./repeated-keys.js";

export interface OfflineCheck {
  readonly kind: AnyKind;
  readonly body: unknown;
  /** `apply` may create the object or add to it. `patch` only adds to it, by apply too, and `merge` in another way. */
  readonly verb: "create" | "replace" | "apply" | "patch" | "merge";
  readonly subresource: "status" | undefined;
  readonly kubernetesVersion: string;
  /** The object as the server has it now: `undefined` if it has none, `unknown` if we may not read it. */
  readLive(): Promise<object | undefined | "unknown">;
}

/**
 * The issues of a write, with no error that the server would not raise too. A body that would pass as a new object
 * costs no request. Any other is judged against the live object, because an update may leave things out and may keep
 * what a new object could not have.
 */
export async function offlineIssues(check: OfflineCheck): Promise<readonly Issue[]> {
  const issues = await kindIssues(check);
  const isApply = check.verb === "apply" || check.verb === "patch";
  return isApply ? refusingRepeatedKeys(issues, check.kind.shape, check.body) : issues;
}

async function kindIssues(check: OfflineCheck): Promise<readonly Issue[]> {
  const { kind, body, verb, subresource, kubernetesVersion } = check;
  const release = parseRelease(kubernetesVersion);
  if (release === undefined) return [];

  const asPatch = (object: unknown) => kind.validate(object, { kubernetesVersion, partial: true }).issues;
  const asNew = (object: unknown) =>
    kind.validate(verb === "create" ? object : withoutResourceVersion(object), { kubernetesVersion }).issues;
  const first = verb === "patch" || verb === "merge" || subresource ? asPatch(body) : asNew(body);
  if (!first.some(isError)) return first;
  // A newer server has fields and allows values that the kind has never heard of.
  if (release > kind.releases.newest && kind.releases.until === undefined) {
    return first.map((issue) => ({ ...issue, severity: "warning" }));
  }

  const live = verb === "create" ? undefined : await check.readLive();
  if (live === undefined) return first;
  if (live === "unknown") return asPatch(body);
  const issues =
    verb === "replace" ? kind.validateUpdate(live, body, { kubernetesVersion, subresource }).issues : asPatch(body);
  const tolerated = new Set(asPatch(live).map(identity));
  return issues.filter((issue) => !isError(issue) || !tolerated.has(identity(issue)));
}

/** Only a create is refused for having one. */
function withoutResourceVersion(object: unknown): unknown {
  if (!isRecord(object) || !isRecord(object.metadata)) return object;
  const { resourceVersion: _, ...metadata } = object.metadata;
  return { ...object, metadata };
}

export function isError(issue: Issue): boolean {
  return issue.severity === "error";
}

function identity({ field, reason, message }: Issue): string {
  return `${field} ${reason} ${message}`;
}

/** What a merge or strategic patch sets: the patch without its deletions and directives. */
export function valuesSetBy(patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.filter((item) => !(isRecord(item) && "$patch" in item)).map(valuesSetBy);
  if (!isRecord(patch)) return patch;
  const set = Object.entries(patch).filter(([key, value]) => value !== null && !key.startsWith("$"));
  return Object.fromEntries(set.map(([key, value]) => [key, valuesSetBy(value)]));
}
