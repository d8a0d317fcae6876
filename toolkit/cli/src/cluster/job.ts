import {
  type BatchOptions,
  type Cluster,
  type InputIssue,
  isClusterError,
  isIncomplete,
  isInvalid,
  type Outcome,
} from "@kubewright/client";
import { parseRelease } from "@kubewright/core-utils";
import { CommandError, type ExitCode } from "../exit.js";
import { chooseFeatureGates } from "../feature-gates.js";
import { type InputObject, placeOf } from "../input/read-objects.js";
import { escapeText } from "../terminal/escape.js";
import { Interrupts } from "../terminal/interrupts.js";
import { printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { counted, grouped } from "../terminal/style.js";
import { connectWith, tagOf } from "./connect.js";
import type { ClusterFlags } from "./flags.js";
import { type Inputs, readInputs } from "./inputs.js";

type Call = (objects: Record<string, unknown>[], options: BatchOptions) => Promise<unknown>;

/** What a command has to work with once its input has been read. */
export class Job {
  readonly progress: Progress = new Progress();
  readonly interrupts: Interrupts = new Interrupts(() => this.#answerInterrupt());
  readonly #warned = new Set<string>();
  #isWriting = false;

  private constructor(
    readonly cluster: Cluster,
    readonly inputs: Inputs,
    readonly flags: ClusterFlags,
  ) {}

  /** Reads, connects and calls `work`. Input that is unfit ends it with `codeForBadInput`, before any write. */
  static async run(
    paths: readonly string[],
    flags: ClusterFlags,
    codeForBadInput: ExitCode,
    work: (job: Job) => Promise<ExitCode>,
  ): Promise<ExitCode> {
    const refuse = (errors: number) => {
      printError(`${counted(errors, "error")} in the input; nothing was changed`);
      return codeForBadInput;
    };
    const inputs = await readInputs(paths, flags, () => connectWith(flags, () => {}));
    for (const fault of inputs.faults) printError(escapeText(fault));
    if (inputs.faults.length > 0) return refuse(inputs.faults.length);

    let job: Job | undefined;
    try {
      job = new Job(await connectWith(flags, (message) => job?.warn(message)), inputs, flags);
      if (flags.featureGates)
        chooseFeatureGates(flags.featureGates, parseRelease(await job.cluster.kubernetesVersion()));
      return await work(job);
    } catch (error) {
      if (isInvalid(error) && !error.status && error.issues.some((issue) => "index" in issue)) {
        return refuse(error.issues.filter(({ severity }) => severity === "error").length);
      }
      if (job?.interrupts.isReason(error)) throw new CommandError("interrupted; nothing was changed");
      throw isClusterError(error) ? new CommandError(error.message) : error;
    } finally {
      job?.interrupts.release();
      job?.cluster.close();
    }
  }

  warn(message: string): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    this.#say(`warning: ${message}`);
  }

  /** Hands the objects to one of the client's calls on many, and gives what became of each. */
  async each(doing: string, writes: boolean, call: Call, onOutcome?: (outcome: Outcome) => void): Promise<Outcome[]> {
    const { objects } = this.inputs;
    const outcomes: Outcome[] = [];
    for (const { file, manifest } of objects) {
      for (const warning of manifest.warnings) this.#say(`warning: ${placeOf(file, warning)}: ${warning.message}`);
    }
    const options: BatchOptions = {
      namespace: this.flags.namespace,
      concurrency: this.flags.concurrency,
      stopSignal: this.interrupts.first,
      // A write is let finish, so that the report is true.
      signal: writes ? this.interrupts.second : this.interrupts.first,
      onIssue: (issue) => this.#say(spelt(issue, objects[issue.index] as InputObject)),
      onOutcome: (outcome) => {
        outcomes.push(outcome);
        this.progress.clear();
        onOutcome?.(outcome);
      },
    };
    const status = () => `${doing} ${grouped(Math.min(outcomes.length, objects.length))} of ${grouped(objects.length)}`;
    this.#isWriting = writes;
    try {
      await this.progress.during(
        status,
        call(
          objects.map(({ manifest }) => manifest.object),
          options,
        ),
      );
    } catch (error) {
      if (!isIncomplete(error) && !(this.interrupts.isReason(error) && outcomes.length > 0)) throw error;
    } finally {
      this.#isWriting = false;
    }
    return outcomes;
  }

  #answerInterrupt(): void {
    if (this.#isWriting) this.#say("interrupted: finishing the writes under way; interrupt again to stop at once");
  }

  #say(line: string): void {
    this.progress.clear();
    printError(escapeText(line));
  }
}

function spelt({ severity, subject, field, message, path, code }: InputIssue, { file, manifest }: InputObject): string {
  const words =
    field === "metadata.namespace" ? message.replace(", but the call is for ", ", but --namespace is ") : message;
  const parts = [severity === "warning" && severity, placeOf(file, manifest.locate(path)), subject, field, words];
  return parts.filter(Boolean).join(": ") + tagOf(code);
}
