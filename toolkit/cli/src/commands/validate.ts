import { type Checker, createChecker, type DefinitionLookup } from "@kubewright/check";
import type { FeatureGates } from "@kubewright/core-utils";
import type { Inputs, Source } from "@kubewright/sources";
import { type DefinitionFlags, definitionLookup } from "../custom/definition-lookup.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { chooseFeatureGates } from "../feature-gates.js";
import { inputsFor, refuseRenderFlags } from "../input/open-inputs.js";
import { chooseRelease } from "../release.js";
import { type ReportFormat, reportFormats } from "../reports/report.js";
import { describePairing, remarks } from "../reports/wording.js";
import { loadSettings, type SettingsFlags } from "../settings/settings.js";
import type { PathSettings, Settings } from "../settings/types.js";
import { Silencer } from "../silence/silencer.js";
import { print, printError } from "../terminal/output.js";
import { counted } from "../terminal/style.js";
import type { EarlierObjects } from "../validate/earlier-objects.js";
import { checkAll } from "../validate/run.js";
import { type Failure, Summary } from "../validate/summary.js";

export interface ValidateFlags extends DefinitionFlags, SettingsFlags {
  readonly output: ReportFormat;
  readonly against?: string[];
  readonly summaryOnly?: boolean;
  readonly verbose?: boolean;
  readonly failFast?: boolean;
  readonly updateBaseline?: boolean;
}

export async function validate(paths: string[], flags: ValidateFlags): Promise<ExitCode> {
  refuseClashes(paths, flags);
  const settings = await loadSettings(paths, flags);
  refuseRenderFlags(flags, settings.render);
  serverOf(settings);
  const summary = new Summary();
  const silencer = await Silencer.open(paths, settings, flags.updateBaseline);
  const open = (some: readonly string[]) => inputsFor(some, settings, { allowRemote: flags.allowRemote });
  const inputs = await open(paths);
  // An override may name a gate that its release lacks, which must not end a report halfway.
  for (const some of new Set(inputs.sources.map(settings.at))) serverOf(some);
  const pending: Failure[] = [];
  const checkerFor = checkers(
    settings,
    await definitionLookup(inputs, settings, flags, (one) => pending.push(one)),
    summary,
  );
  const earlier = flags.against && (await readEarlier(await open(flags.against), inputs, await checkerFor(), settings));
  pending.push(...(earlier?.failures ?? []));
  const report = await reportFormats[flags.output](flags);

  await print(report.start?.() ?? "");
  await checkAll({ ...flags, inputs, settings, checkerFor, earlier, silencer, report, summary, pending });
  const isWhole = !summary.stoppedEarly && summary.failures.length === 0;
  summary.paired = earlier?.paired;
  summary.unrendered = inputs.unrendered;
  summary.silenced = silencer.count;
  if (isWhole && !flags.updateBaseline) summary.stale = silencer.stale();
  await print(report.end(summary));

  const hasOwnNotes = flags.output === "text" || flags.output === "json";
  if (!hasOwnNotes) for (const remark of remarks(summary)) printError(remark);
  if (summary.paired === 0) printError(`warning: ${NOTHING_PAIRED}`);
  else if (summary.paired && !hasOwnNotes) printError(describePairing(summary.paired));
  if (summary.objects === 0 && settings.failOnEmpty) throw new CommandError("there was no object to check");
  if (flags.updateBaseline) {
    const written = isWhole ? silencer.writeBaseline() : undefined;
    printError(
      written
        ? `${written.file} now holds ${counted(written.count, "fault")}`
        : "the baseline is left as it was, since not all was checked",
    );
  }

  if (summary.failures.length > 0) return exitCodes.failed;
  return summary.invalid > 0 || (summary.paired === 0 && settings.warningsAsErrors) ? exitCodes.refused : exitCodes.ok;
}

const NOTHING_PAIRED =
  "no object was paired with one in --against, so no update was checked; manifests without a namespace may need -n";

function refuseClashes(paths: readonly string[], flags: ValidateFlags): void {
  if (flags.summaryOnly && flags.output !== "text" && flags.output !== "json") {
    throw new CommandError(`--summary-only works with the text and json reports, not with ${flags.output}`);
  }
  if ([paths, flags.against, flags.crd].filter((some) => some?.includes("-")).length > 1)
    throw new CommandError("- can be given only once");
}

/** The server that some settings describe. Throws if they describe none. */
function serverOf(settings: PathSettings): { kubernetesVersion: string; featureGates: FeatureGates | undefined } {
  const { kubernetesVersion, minor } = chooseRelease(settings.kubernetesVersion);
  return { kubernetesVersion, featureGates: chooseFeatureGates(settings.featureGates, minor) };
}

/** One checker for each server that the settings describe. */
function checkers(
  settings: Settings,
  definitions: (kubernetesVersion: string) => DefinitionLookup,
  summary: Summary,
): (source?: Source) => Promise<Checker> {
  const made = new Map<string, Promise<Checker>>();
  return (source) => {
    const server = serverOf(source ? settings.at(source) : settings);
    if (source) summary.releases.add(server.kubernetesVersion);
    const key = JSON.stringify(server);
    const checker = made.get(key) ?? createChecker({ ...server, definitions: definitions(server.kubernetesVersion) });
    made.set(key, checker);
    return checker;
  };
}

async function readEarlier(
  old: Inputs,
  current: Inputs,
  { findKind }: Checker,
  { namespace }: Settings,
): Promise<EarlierObjects> {
  const { EarlierObjects } = await import("../validate/earlier-objects.js");
  return EarlierObjects.read(old.read(findKind), current.sources, namespace || "default");
}
