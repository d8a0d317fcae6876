import type { Unrendered } from "@kubewright/sources";
import type { Result } from "./result.js";

export interface Failure {
  readonly file: string;
  readonly message: string;
}

/** The totals of a run. */
export class Summary {
  valid = 0;
  invalid = 0;
  skipped = 0;
  warnings = 0;
  /** Documents that are not manifests. */
  passedOver = 0;
  /** The templates and values of charts, which only Helm can read. */
  chartFiles = 0;
  /** Invalid objects that are counted but not listed, because all of their errors have been reported of another. */
  repeated = 0;
  silenced = 0;
  /** Where each excuse stands that silenced nothing. */
  stale: readonly string[] = [];
  unrendered: readonly Unrendered[] = [];
  /** What a real cluster would take into account, and `preflight` could not. */
  readonly unchecked: Set<string> = new Set();
  /** The environments that `preflight` has judged apart, if there are several. */
  environments: readonly string[] = [];
  /** The releases that have judged. */
  readonly releases: Set<string> = new Set();
  /** With `--against`, how many objects were compared with an earlier one. */
  paired: number | undefined;
  /** Whether `--fail-fast` ended the run. */
  stoppedEarly = false;
  /** Inputs that could not be read. */
  readonly failures: Failure[] = [];
  /** How many objects were skipped for want of a definition, by `apiVersion` and `kind`. */
  readonly undefinedKinds: Map<string, number> = new Map();

  get objects(): number {
    return this.valid + this.invalid + this.skipped;
  }

  addRepeated(): void {
    this.invalid++;
    this.repeated++;
  }

  add(result: Result): void {
    this[result.status]++;
    for (const issue of result.issues) if (issue.severity === "warning") this.warnings++;
    if (result.skipReason !== "no-definition") return;
    const type = `${result.apiVersion} ${result.kind}`;
    this.undefinedKinds.set(type, (this.undefinedKinds.get(type) ?? 0) + 1);
  }
}
