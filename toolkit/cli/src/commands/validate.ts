import { createChecker } from "@kubewright/check";
import type { Source } from "@kubewright/sources";
import { isOtherData, readSources } from "@kubewright/sources";
import { type DefinitionFlags, definitionLookup } from "../custom/definition-lookup.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { chooseFeatureGates } from "../feature-gates.js";
import { findInputs } from "../input/find-inputs.js";
import { chooseRelease } from "../release.js";
import { type Report, type ReportFormat, reportFormats } from "../reports/report.js";
import { describePairing } from "../reports/wording.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";
import type { EarlierObjects } from "../validate/earlier-objects.js";
import { SourceResults } from "../validate/results.js";
import { type Failure, Summary } from "../validate/summary.js";

export interface ValidateFlags extends DefinitionFlags {
  readonly kubernetesVersion?: string;
  readonly featureGates?: string[];
  readonly output: ReportFormat;
  readonly against?: string[];
  readonly namespace?: string;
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
  const { kubernetesVersion, minor } = chooseRelease(flags.kubernetesVersion);
  const featureGates = chooseFeatureGates(flags.featureGates, minor);
  const inputs = await findInputs(paths, flags);
  const checker = await createChecker({
    kubernetesVersion,
    featureGates,
    definitions: await definitionLookup(inputs, flags),
  });
  const namespace = flags.namespace || "default";
  const earlier = flags.against && (await readEarlier(await findInputs(flags.against, flags), inputs, namespace));
  const report = await reportFormats[flags.output](flags);
  const summary = new Summary(kubernetesVersion);

  await print(report.start?.() ?? "");
  for (const failure of earlier?.failures ?? []) await print(recordFailure(failure, report, summary));
  const options = { ...flags, namespace, earlier };
  await checkAll(inputs, (source) => new SourceResults(source, checker, options), report, summary, flags);
  summary.paired = earlier?.paired;
  await print(report.end(summary));
  if (summary.paired === 0) printError(`warning: ${NOTHING_PAIRED}`);
  else if (summary.paired && flags.output !== "text" && flags.output !== "json")
    printError(describePairing(summary.paired));

  if (summary.failures.length > 0) return exitCodes.failed;
  return summary.invalid > 0 || (summary.paired === 0 && flags.warningsAsErrors) ? exitCodes.refused : exitCodes.ok;
}

const NOTHING_PAIRED =
  "no object was paired with one in --against, so no update was checked; manifests without a namespace may need -n";

async function readEarlier(old: Source[], current: Source[], namespace: string): Promise<EarlierObjects> {
  return (await import("../validate/earlier-objects.js")).EarlierObjects.read(old, current, namespace);
}

/** Returns what the report says of it. */
function recordFailure(failure: Failure, report: Report, summary: Summary): string {
  printError(`${escapeText(failure.file)}: ${failure.message}`);
  summary.failures.push(failure);
  return report.failure?.(failure) ?? "";
}

async function checkAll(
  inputs: readonly Source[],
  resultsFor: (source: Source) => SourceResults,
  report: Report,
  summary: Summary,
  { summaryOnly, failFast = false }: ValidateFlags,
): Promise<void> {
  const progress = new Progress();
  let results: SourceResults | undefined;
  try {
    for await (const { source, entries, failure } of readSources(inputs)) {
      if (results?.source !== source) results = resultsFor(source);
      let text = "";
      for (const entry of entries) {
        if (isOtherData(source, entry)) {
          summary.passedOver++;
          continue;
        }
        const result = await results.of(entry);
        summary.add(result);
        if (!summaryOnly) text += report.result(result);
        summary.stoppedEarly = failFast && result.status === "invalid";
        if (summary.stoppedEarly) break;
      }
      if (text !== "" || failure !== undefined) progress.clear();
      if (failure !== undefined) {
        text += recordFailure({ file: source.name, message: failure }, report, summary);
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
