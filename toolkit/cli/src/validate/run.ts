import type { Checker } from "@kubewright/check";
import type { Inputs, Source } from "@kubewright/sources";
import type { Report } from "../reports/report.js";
import type { Settings } from "../settings/types.js";
import type { Silencer } from "../silence/silencer.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";
import type { EarlierObjects } from "./earlier-objects.js";
import { Repeats } from "./repeats.js";
import { SourceResults } from "./results.js";
import type { Failure, Summary } from "./summary.js";
import { SourceVerdicts } from "./verdicts.js";

export interface Run {
  readonly inputs: Inputs;
  readonly settings: Settings;
  readonly checkerFor: (source?: Source) => Promise<Checker>;
  readonly earlier: EarlierObjects | undefined;
  readonly silencer: Silencer;
  readonly report: Report;
  readonly summary: Summary;
  /** Failures that have yet to be reported. More may be added while objects are checked. */
  readonly pending: Failure[];
  readonly summaryOnly?: boolean | undefined;
  readonly failFast?: boolean | undefined;
}

/** Returns what the report says of them. */
function recordFailures({ pending, report, summary }: Run): string {
  const failures = pending.splice(0);
  for (const { file, message } of failures) printError(`${escapeText(file)}: ${message}`);
  summary.failures.push(...failures);
  return failures.map((failure) => report.failure?.(failure) ?? "").join("");
}

/** Checks and reports a batch at a time. */
export async function checkAll(run: Run): Promise<void> {
  const { settings, report, summary, pending, summaryOnly, failFast = false } = run;
  const progress = new Progress();
  const repeats = new Repeats();
  let current: { source: Source; results: SourceResults } | undefined;
  await print(recordFailures(run));
  try {
    for await (const { source, inputs, failure, isChartFile } of run.inputs.read((await run.checkerFor()).findKind)) {
      if (isChartFile) summary.chartFiles++;
      let text = "";
      for (const input of inputs) {
        if (current?.source !== source) {
          const verdicts = new SourceVerdicts(source, await run.checkerFor(source), settings.at(source), run.earlier);
          current = { source, results: new SourceResults(verdicts, run.silencer) };
        }
        const found = await current.results.of(input);
        const result = found && repeats.without(found);
        if (!result) {
          if (found) summary.addRepeated();
          else summary.passedOver++;
          continue;
        }
        summary.add(result);
        if (!summaryOnly) text += report.result(result);
        summary.stoppedEarly = failFast && result.status === "invalid";
        if (summary.stoppedEarly) break;
      }
      if (failure !== undefined) pending.push({ file: source.name, message: failure });
      if (text !== "" || pending.length > 0) progress.clear();
      summary.stoppedEarly ||= failFast && pending.length > 0;
      await print(text + recordFailures(run));
      if (summary.stoppedEarly) return;
      progress.update(() => `${counted(summary.objects, "object")} checked, now in ${source.name}`);
    }
  } finally {
    progress.clear();
  }
}
