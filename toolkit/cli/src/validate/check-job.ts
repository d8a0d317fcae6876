import type { Checker } from "@kubewright/check";
import type { Inputs, Source } from "@kubewright/sources";
import { type ClusterDefinitions, type DefinitionFlags, definitionLookup } from "../custom/definition-lookup.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { inputsFor, refuseRenderFlags } from "../input/open-inputs.js";
import { type ReportFormat, reportFormats } from "../reports/report.js";
import { remarks } from "../reports/wording.js";
import type { SettingsFlags } from "../settings/settings.js";
import type { Settings } from "../settings/types.js";
import { Silencer } from "../silence/silencer.js";
import { print, printError } from "../terminal/output.js";
import { counted } from "../terminal/style.js";
import { checkers, serverOf } from "./checkers.js";
import type { EarlierObjects } from "./earlier-objects.js";
import { SourceResults } from "./results.js";
import { checkAll, type Judging } from "./run.js";
import { type Failure, Summary } from "./summary.js";
import { SourceVerdicts } from "./verdicts.js";

export interface CheckFlags extends DefinitionFlags, SettingsFlags {
  readonly output: ReportFormat;
  readonly summaryOnly?: boolean;
  readonly verbose?: boolean;
  readonly failFast?: boolean;
  readonly updateBaseline?: boolean;
}

/** The other reports leave their remarks to standard error. */
export function hasOwnNotes({ output }: CheckFlags): boolean {
  return output === "text" || output === "json";
}

/** `readers` are the lists of paths that the command reads. */
export function refuseClashes(flags: CheckFlags, readers: readonly (readonly string[] | undefined)[]): void {
  if (flags.summaryOnly && !hasOwnNotes(flags)) {
    throw new CommandError(`--summary-only works with the text and json reports, not with ${flags.output}`);
  }
  if ([...readers, flags.crd].filter((some) => some?.includes("-")).length > 1)
    throw new CommandError("- can be given only once");
}

/** What `validate` and `preflight` share: inputs, definitions, silencing, the report and the exit code. */
export class CheckJob {
  readonly summary: Summary = new Summary();
  /** Failures that have yet to be reported. */
  readonly pending: Failure[] = [];
  /** To be filled before an object is checked. */
  readonly definitionsInCluster: ClusterDefinitions = { existing: [] };
  checkerFor!: (source?: Source) => Promise<Checker>;

  private constructor(
    private readonly flags: CheckFlags,
    readonly settings: Settings,
    private readonly silencer: Silencer,
    readonly inputs: Inputs,
  ) {}

  static async open(paths: readonly string[], flags: CheckFlags, settings: Settings): Promise<CheckJob> {
    refuseRenderFlags(flags, settings.render);
    serverOf(settings);
    const silencer = await Silencer.open(paths, settings, flags.updateBaseline);
    const inputs = await inputsFor(paths, settings, { allowRemote: flags.allowRemote });
    // An override may name a gate that its release lacks, which must not end a report halfway.
    for (const some of new Set(inputs.sources.map(settings.at))) serverOf(some);
    const job = new CheckJob(flags, settings, silencer, inputs);
    const lookup = await definitionLookup(
      inputs,
      settings,
      flags,
      (one) => job.pending.push(one),
      job.definitionsInCluster,
    );
    job.checkerFor = checkers(settings, lookup, job.summary);
    return job;
  }

  /** Other paths, read as the inputs are. */
  open(paths: readonly string[]): Promise<Inputs> {
    return inputsFor(paths, this.settings, { allowRemote: this.flags.allowRemote });
  }

  async resultsOf(source: Source, earlier?: EarlierObjects): Promise<SourceResults> {
    const verdicts = new SourceVerdicts(source, await this.checkerFor(source), this.settings.at(source), earlier);
    return new SourceResults(verdicts, this.silencer);
  }

  async report(judging: Judging & { paired?(): number | undefined }): Promise<void> {
    const { flags, summary, silencer, pending } = this;
    const report = await reportFormats[flags.output](flags);
    await print(report.start?.() ?? "");
    await checkAll({ ...flags, ...judging, report, summary, pending });
    summary.paired = judging.paired?.();
    summary.unrendered = this.inputs.unrendered;
    summary.silenced = silencer.count;
    if (this.isWhole && !flags.updateBaseline) summary.stale = silencer.stale();
    await print(report.end(summary));
    if (!hasOwnNotes(flags)) for (const remark of remarks(summary)) printError(remark);
  }

  /** Writes the baseline, if that is asked for. */
  finish(): ExitCode {
    const { summary } = this;
    if (summary.objects === 0 && this.settings.failOnEmpty) throw new CommandError("there was no object to check");
    if (this.flags.updateBaseline) {
      const written = this.isWhole ? this.silencer.writeBaseline() : undefined;
      printError(
        written
          ? `${written.file} now holds ${counted(written.count, "fault")}`
          : "the baseline is left as it was, since not all was checked",
      );
    }
    if (summary.failures.length > 0) return exitCodes.failed;
    return summary.invalid > 0 ? exitCodes.refused : exitCodes.ok;
  }

  private get isWhole(): boolean {
    return !this.summary.stoppedEarly && this.summary.failures.length === 0;
  }
}
