import type { Source } from "@kubewright/sources";
import { isOtherData, readSources } from "@kubewright/sources";
import { builtInResolver } from "../check/built-in-kinds.js";
import { Checker } from "../check/checker.js";
import type { EarlierObjects } from "../check/earlier-objects.js";
import { Summary } from "../check/summary.js";
import { customResolver, type DefinitionFlags } from "../custom/custom-kinds.js";
import { expressionCheck } from "../custom/expressions.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { findInputs } from "../input/find-inputs.js";
import { chooseRelease } from "../release.js";
import { type Report, type ReportFormat, reportFormats } from "../reports/report.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";

export interface ValidateFlags extends DefinitionFlags {
  readonly kubernetesVersion?: string;
  readonly output: ReportFormat;
  readonly against?: string[];
  readonly ignore?: string[];
  readonly manifestsOnly?: boolean;
  readonly skip?: string[];
  readonly reject?: string[];
  readonly summaryOnly?: boolean;
  readonly verbose?: boolean;
  readonly failFast?: boolean;
  readonly failOnSkipped?: boolean;
  readonly warningsAsErrors?: boolean;
}

export async function validate(paths: string[], flags: ValidateFlags): Promise<ExitCode> {
  if (flags.summaryOnly && flags.output !== "text" && flags.output !== "json") {
    throw new CommandError(`--summary-only works with the text and json reports, not with ${flags.output}`);
  }
  if ([paths, flags.against, flags.crd].filter((some) => some?.includes("-")).length > 1)
    throw new CommandError("- can be given only once");
  const { kubernetesVersion } = chooseRelease(flags.kubernetesVersion);
  const inputs = await findInputs(paths, flags);
  const checker = new Checker({
    ...flags,
    kubernetesVersion,
    resolvers: [builtInResolver(kubernetesVersion), await customResolver(inputs, flags)],
    extraChecks: [expressionCheck(kubernetesVersion)],
    earlier: flags.against && (await readEarlier(flags.against, flags)),
  });
  const report = await reportFormats[flags.output](flags);
  const summary = new Summary(kubernetesVersion);

  await print(report.start?.() ?? "");
  await checkAll(inputs, checker, report, summary, flags);
  await print(report.end(summary));
  if (summary.failures.length > 0) return exitCodes.failed;
  return summary.invalid > 0 ? exitCodes.refused : exitCodes.ok;
}

async function readEarlier(paths: readonly string[], flags: ValidateFlags): Promise<EarlierObjects> {
  const { EarlierObjects } = await import("../check/earlier-objects.js");
  return EarlierObjects.read(await findInputs(paths, flags));
}

async function checkAll(
  inputs: readonly Source[],
  checker: Checker,
  report: Report,
  summary: Summary,
  { summaryOnly, failFast = false }: ValidateFlags,
): Promise<void> {
  const progress = new Progress();
  try {
    for await (const { source, entries, failure } of readSources(inputs)) {
      let text = "";
      for (const entry of entries) {
        if (isOtherData(source, entry)) {
          summary.passedOver++;
          continue;
        }
        const result = await checker.check(source.name, entry);
        summary.add(result);
        if (!summaryOnly) text += report.result(result);
        summary.stoppedEarly = failFast && result.status === "invalid";
        if (summary.stoppedEarly) break;
      }
      if (text !== "" || failure !== undefined) progress.clear();
      if (failure !== undefined) {
        printError(`${escapeText(source.name)}: ${failure}`);
        summary.failures.push({ file: source.name, message: failure });
        text += report.failure?.({ file: source.name, message: failure }) ?? "";
        summary.stoppedEarly = failFast;
      }
      await print(text);
      if (summary.stoppedEarly) return;
      progress.update(() => `${counted(summary.objects, "object")} checked, now in ${source.name}`);
    }
  } finally {
    progress.clear();
  }
}
