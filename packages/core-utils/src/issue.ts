/** Spelt as in the server's `Status.details.causes`. */
export type IssueReason =
  | "FieldValueRequired"
  | "FieldValueInvalid"
  | "FieldValueTypeInvalid"
  | "FieldValueNotSupported"
  | "FieldValueForbidden"
  | "FieldValueDuplicate"
  | "FieldValueNotFound"
  | "FieldValueTooLong"
  | "FieldValueTooMany"
  | "InternalError";

export type Severity = "error" | "warning";

export type Path = readonly (string | number)[];

export interface Issue {
  readonly severity: Severity;
  /**
   * What sort of issue this is, such as `object/rule`. It is stable, and `kubewright explain CODE` says what it means.
   * Every kind gives one; the type leaves it out so that an issue of your own need not.
   */
  readonly code?: string | undefined;
  /** The field as the server names it, such as `spec.cidrs[1]`. */
  readonly field: string;
  readonly reason: IssueReason;
  /** What is wrong and what would be right. */
  readonly message: string;
  /** Keys into the object that was checked. The last ones are missing from it when a field is. */
  readonly path: Path;
  /** For an `InternalError`, what was thrown. It could hold a secret, so it is not enumerable and JSON leaves it out. */
  readonly cause?: unknown;
}

export const limits = {
  /** Levels of objects and lists in one object. */
  nesting: 512,
  /** Errors reported for one object, and as many warnings. */
  issues: 200,
} as const;

/** Spells a path as `spec.ports[0].name`. */
export function formatPath(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

const longestQuote = 80;

/** A user's scalar as it appears in a message: quoted, cut short, with no control character. */
export function quote(value: string | number | boolean | bigint): string {
  if (typeof value !== "string") return String(value);
  return escapeControls(JSON.stringify(value.length > longestQuote ? `${value.slice(0, longestQuote)}…` : value));
}

function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** `field: message` on one line, safe for a terminal. */
export function describeIssue({ field, message }: Issue): string {
  return escapeControls(field ? `${field}: ${message}` : message);
}

/** Gives `issue` a `cause` that neither JSON nor a log shows. */
export function withCause(issue: Issue, cause: unknown): Issue {
  return Object.defineProperty(issue, "cause", { value: cause });
}

/** An item's issue as an issue of the list that holds it. */
export function inListItem(issue: Issue, index: number): Issue {
  const item = ["items", index];
  const field = formatPath(issue.field ? [...item, issue.field] : item);
  const moved = { ...issue, field, path: [...item, ...issue.path] };
  return "cause" in issue ? withCause(moved, issue.cause) : moved;
}

/** Thrown where a function cannot return its issues. */
export class ValidationError extends Error {
  override readonly name = "ValidationError";
  readonly issues: readonly Issue[];

  constructor(subject: string, issues: readonly Issue[]) {
    const lines = issues.filter((issue) => issue.severity === "error").map((issue) => `\n  ${describeIssue(issue)}`);
    const failure = issues.find((issue) => "cause" in issue);
    super(`${subject} is invalid:${lines.join("")}`, failure && { cause: failure.cause });
    this.issues = issues;
  }
}

/** Unlike `instanceof`, this holds when two copies of this package are installed. */
export function isValidationError(error: unknown): error is ValidationError {
  return error instanceof Error && error.name === "ValidationError" && "issues" in error;
}
