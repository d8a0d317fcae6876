import { formatPath, type Path } from "@kubewright/core-utils";

/**
 * - `conflict`: an apply would change fields that other managers own.
 * - `malformed`: the patch does not have the form of its type.
 * - `mismatch`: the patch does not fit the kind, as with an unknown field or a list item without its key.
 * - `inapplicable`: the patch does not fit this object, as with a failed `test`.
 */
export type MergeErrorCode = "conflict" | "malformed" | "mismatch" | "inapplicable";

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

  constructor(code: MergeErrorCode, message: string, conflicts: readonly FieldConflict[] = []) {
    super(message);
    this.code = code;
    this.conflicts = conflicts;
  }
}

/** Unlike `instanceof`, this holds when two copies of this package are installed. */
export function isMergeError(error: unknown): error is MergeError {
  return error instanceof Error && error.name === "MergeError" && "conflicts" in error;
}

export function failAt(code: MergeErrorCode, path: Path, message: string): never {
  throw new MergeError(code, `${formatPath(path) || "the object"} ${message}`);
}
