import type { Input, InputBatch, Source } from "@kubewright/sources";
import type { Report } from "../reports/report.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";
import { Repeats } from "./repeats.js";
import type { Result } from "./result.js";
import type { Failure, Summary } from "./summary.js";

/** Gives the result of each input of one source, in order; undefined for a document that there is nothing to say about. */
export interface Judge {
  of(input: Input): Result | undefined | Promise<Result | undefined>;
}

export interface Judging {
  readonly batches: AsyncIterable<InputBatch> | Iterable<InputBatch>;
  judgeOf(source: Source): Judge | Promise<Judge>;
}

export interface Run extends Judging {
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
  const { report, summary, pending, summaryOnly, failFast = false } = run;
  const progress = new Progress();
  const repeats = new Repeats();
  let current: { source: Source; judge: Judge } | undefined;
  await print(recordFailures(run));
  try {
    for await (const { source, inputs, failure, isChartFile } of run.batches) {
      if (isChartFile) summary.chartFiles++;
      let text = "";
      for (const input of inputs) {
        if (current?.source !== source) current = { source, judge: await run.judgeOf(source) };
        const found = await current.judge.of(input);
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
