import { formatPath, type Path } from "@kubewright/core-utils";

/**
 * - `conflict`: an apply would change fields that other managers own.
 * - `malformed`: the patch does not have the form of its type.
 * - `unknown-field`: an applied object has a field that its kind lacks.
 * - `mismatch`: the patch does not fit the kind otherwise, as with a wrong type or a list item without its key.
 * - `inapplicable`: the patch does not fit this object, as with a failed `test`.
 */
export type MergeErrorCode = "conflict" | "malformed" | "unknown-field" | "mismatch" | "inapplicable";

export interface FieldConflict {
  /** As the server spells it, such as `.spec.containers[name="web"].image`. */
  readonly field: string;
  readonly manager: string;
  readonly operation: "Apply" | "Update";
  readonly apiVersion: string;
  readonly subresource?: string | undefined;
}

/** Its message names places, and never a value. */
export class MergeError extends Error {
  override readonly name = "MergeError";
  readonly code: MergeErrorCode;
  readonly conflicts: readonly FieldConflict[];
  /** Where in the patch the fault is; empty if it is in no one place. */
  readonly path: Path;

  constructor(code: MergeErrorCode, message: string, conflicts: readonly FieldConflict[] = [], path: Path = []) {
    super(message);
    this.code = code;
    this.conflicts = conflicts;
    this.path = path;
  }
}

/** Unlike `instanceof`, this holds when two copies of this package are installed. */
export function isMergeError(error: unknown): error is MergeError {
  return error instanceof Error && error.name === "MergeError" && "conflicts" in error;
}

export function failAt(code: MergeErrorCode, path: Path, message: string): never {
  throw new MergeError(code, `${formatPath(path) || "the object"} ${message}`, [], [...path]);
}
