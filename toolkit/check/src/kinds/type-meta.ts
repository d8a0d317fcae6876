import { nearest, quote } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { errorAt } from "../issues.js";
import type { CheckIssue } from "../types.js";

const CODE = "kind/missing";

/** Without an `apiVersion` and a `kind`, no client knows where to send an object. */
export function typeMetaIssues(object: Fields): CheckIssue[] {
  return ["apiVersion", "kind"].flatMap((key): CheckIssue | [] => {
    const value = object[key] ?? "";
    if (typeof value !== "string") return errorAt(CODE, [key], "FieldValueTypeInvalid", "must be a string");
    if (value !== "") return [];
    const misspelt = Object.keys(object).find((other) => other !== key && nearest(other, [key]));
    if (misspelt === undefined) {
      return errorAt(CODE, [key], "FieldValueRequired", "is required: it says what this object is");
    }
    const message = `is required; did you mean it where you wrote ${quote(misspelt)}?`;
    return { ...errorAt(CODE, [key], "FieldValueRequired", message), path: [misspelt] };
  });
}

/** An `apiVersion` that cannot be split into a group and a version. */
export function apiVersionIssue(apiVersion: string): CheckIssue | undefined {
  if (/^(?:[^/]*\/)?[^/]+$/.test(apiVersion)) return undefined;
  const message = "must be group/version, such as apps/v1, or v1 for the core group";
  return errorAt("kind/unknown", ["apiVersion"], "FieldValueInvalid", message);
}
