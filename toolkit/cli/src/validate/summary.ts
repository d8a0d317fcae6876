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
  /** Documents found in folders that are not manifests. */
  passedOver = 0;
  /** With `--against`, how many objects were compared with an earlier one. */
  paired: number | undefined;
  /** Whether `--fail-fast` ended the run. */
  stoppedEarly = false;
  /** Inputs that could not be read. */
  readonly failures: Failure[] = [];
  /** How many objects were skipped for want of a definition, by `apiVersion` and `kind`. */
  readonly undefinedKinds: Map<string, number> = new Map();

  constructor(readonly kubernetesVersion: string) {}

  get objects(): number {
    return this.valid + this.invalid + this.skipped;
  }

  add(result: Result): void {
    this[result.status]++;
    for (const issue of result.issues) if (issue.severity === "warning") this.warnings++;
    if (result.skipReason !== "no-definition") return;
    const type = `${result.apiVersion} ${result.kind}`;
    this.undefinedKinds.set(type, (this.undefinedKinds.get(type) ?? 0) + 1);
  }
}
