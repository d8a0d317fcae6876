import type { CheckIssue } from "@kubewright/check";
import { formatPath } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { type Manifest, type ReadWarning, spanAt, type UnreadableManifest } from "@kubewright/manifests";
import type { LocatedIssue } from "./result.js";

export function locate({ severity, code, field, reason, message, path }: CheckIssue, manifest: Manifest): LocatedIssue {
  // What is forbidden is the field itself, whatever its value.
  const start = manifest.locate(path, reason === "FieldValueForbidden" ? "key" : "value");
  return { severity, code, field, reason, message, ...spanAt(manifest.document, start) };
}

export function fromReadError({ error, document }: UnreadableManifest): LocatedIssue {
  const { code, message } = error;
  const reason = "FieldValueInvalid";
  return { severity: "error", code: `input/${code}`, field: "", reason, message, ...spanAt(document, error) };
}

export function fromReadWarning(warning: ReadWarning, { object, document }: Manifest): LocatedIssue {
  const { code, path, message } = warning;
  // In a Secret, a key without a value may be a piece of the value before it.
  const shown = object.kind === "Secret" && valueAt(object, path) === null ? path.slice(0, 1) : path;
  return {
    severity: "warning",
    code: `input/${code}`,
    field: formatPath(shown),
    reason: code === "duplicate-key" ? "FieldValueDuplicate" : "FieldValueInvalid",
    message,
    ...spanAt(document, warning),
  };
}
