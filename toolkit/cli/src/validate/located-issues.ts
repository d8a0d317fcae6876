import type { CheckIssue } from "@kubewright/check";
import { formatPath } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { type ManifestEntry, type Position, type ReadWarning, spanAt } from "@kubewright/manifests";
import type { Origin, SourceFault } from "@kubewright/sources";
import type { LocatedIssue } from "./result.js";

/** An issue, with its position if the reader found it. */
export interface Finding extends CheckIssue {
  readonly position?: Position;
}

export function locate(finding: Finding, entry: ManifestEntry, file: string, origin: Origin | undefined): LocatedIssue {
  const { severity, code, field, reason, message, path, position } = finding;
  const { document } = entry;
  // What is forbidden is the field itself, whatever its value.
  const part = reason === "FieldValueForbidden" ? "key" : "value";
  const span = spanAt(document, position ?? entry.error ?? entry.locate(path, part));
  const written = origin?.locate(path, part) ?? { file, span, document };
  const quoted = written.document
    ? { document: written.document, span: written.span }
    : { document, span, isRendered: true };
  return { severity, code, field, reason, message, ...written.span, file: written.file, quoted };
}

export function fromSourceFault(fault: SourceFault): Finding {
  return { ...fault, severity: "error", field: formatPath(fault.path) };
}

/** What the reader had to say about a document. */
export function readFindings(entry: ManifestEntry): Finding[] {
  if (!entry.error) return entry.warnings.map((warning) => fromReadWarning(warning, entry.object));
  const { code, message } = entry.error;
  return [{ severity: "error", code: `input/${code}`, field: "", reason: "FieldValueInvalid", message, path: [] }];
}

function fromReadWarning(warning: ReadWarning, object: Record<string, unknown>): Finding {
  const { code, path, message } = warning;
  // In a Secret, a key without a value may be a piece of the value before it.
  const shown = object.kind === "Secret" && valueAt(object, path) === null ? path.slice(0, 1) : path;
  return {
    severity: "warning",
    code: `input/${code}`,
    field: formatPath(shown),
    reason: code === "duplicate-key" ? "FieldValueDuplicate" : "FieldValueInvalid",
    message,
    path,
    position: warning,
  };
}
