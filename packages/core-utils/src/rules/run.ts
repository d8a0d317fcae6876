import { type Issue, limits, type Severity } from "../issue.js";
import { shareMethods } from "../share-methods.js";
import type { Unknowns } from "./unknowns.js";

export interface RunSettings {
  readonly release: number;
  readonly partial: boolean;
  readonly hideValues: boolean;
}

/** The state of one validation. Its members are frozen, as those of `Place` are. */
export class Run {
  readonly release: number;
  readonly partial: boolean;
  readonly hideValues: boolean;
  readonly issues: Issue[] = [];
  errors = 0;
  private warnings = 0;
  /** The decoded object, and in an update the one that it replaces. */
  root: unknown = undefined;
  previous: unknown = undefined;
  /** Present when parts of the object are not known: it is a patch, or holds `UNKNOWN`. */
  gaps: Unknowns | undefined = undefined;
  /** True while the current rule has read a value that is not known; what it finds is then dropped. */
  inDoubt = false;

  constructor(settings: RunSettings) {
    this.release = settings.release;
    this.partial = settings.partial;
    this.hideValues = settings.hideValues;
  }

  /** Counts an issue, and builds it only while under the limit. */
  add(severity: Severity, build: () => Omit<Issue, "severity">): void {
    const count = severity === "error" ? ++this.errors : ++this.warnings;
    if (count <= limits.issues) this.issues.push({ severity, ...build() });
  }

  finish(): Issue[] {
    const leftOut = Math.max(0, this.errors - limits.issues) + Math.max(0, this.warnings - limits.issues);
    if (leftOut === 0) return this.issues;
    const message = `${leftOut} more issues are not listed: the limit is ${limits.issues} errors and as many warnings`;
    return [
      ...this.issues,
      {
        severity: "warning",
        code: "object/too-many-issues",
        field: "",
        reason: "FieldValueTooMany",
        message,
        path: [],
      },
    ];
  }
}

shareMethods("Run", Run.prototype);
