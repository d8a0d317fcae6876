import { type FeatureGates, parseRelease } from "@kubewright/core-utils";
import type { Connection } from "@kubewright/servers";
import { generators } from "../cel/objects.js";
import { donorsFrom } from "../mutate/donors.js";
import { canCreate } from "../server/resource.js";
import { canInstall, whileInstalled } from "../server/store.js";
import type { Subject } from "../subject.js";
import type { Mode } from "./comparison.js";
import { compareCreates } from "./creates.js";
import { compareExpressions } from "./expressions.js";
import { type Finding, groupAlike } from "./findings.js";
import { type SuiteResult, sizeOf } from "./suite.js";
import { type Tally, tally } from "./tally.js";
import { compareUpdates } from "./updates.js";

export interface RunOptions {
  readonly server: Connection;
  /** Those that the server was started with. */
  readonly featureGates?: FeatureGates | undefined;
  /** Others use the server too, so nothing is stored that they would notice. */
  readonly shared?: boolean;
  readonly subjects: readonly Subject[];
  /** Where grafted fields come from. By default, the subjects. */
  readonly donors?: readonly Subject[];
  readonly mode: Mode;
  readonly seed: string | number;
  /** About how many changed objects to try in all. Kinds with larger seeds get more. */
  readonly cases: number;
  /** How many findings get a shrunk example. By default, 20. */
  readonly show?: number;
}

export interface Report {
  readonly mode: Mode;
  readonly seed: string;
  readonly serverVersion: string;
  readonly featureGates?: FeatureGates | undefined;
  readonly total: Tally;
  readonly groups: ReadonlyMap<string, Tally>;
  readonly kinds: ReadonlyMap<string, Tally>;
  readonly findings: readonly Finding[];
  /** How many answers were left out, by reason. */
  readonly leftOut: ReadonlyMap<string, number>;
  readonly refusedSeeds: readonly string[];
  /** Kinds that were not tried, each with the reason. */
  readonly skipped: readonly string[];
}

/** Puts seeds and changed copies of them to the server and to the offline check, and reports where they differ. */
export async function compareWithServer(options: RunOptions): Promise<Report> {
  const { server, subjects } = options;
  // The versions of a custom kind share one CRD.
  const installs: Subject[] = [];
  for (const subject of subjects.filter(({ crd }, i) => subjects.findIndex((other) => other.crd === crd) === i)) {
    if (options.mode !== "cel" && subject.crd && (await canInstall(server, subject.crd))) installs.push(subject);
  }
  const run = installs.reduce(
    (inner, { crd, kind }) => (crd ? () => whileInstalled(server, crd, kind, inner) : inner),
    () => compareInstalled(options),
  );
  return run();
}

const suites = { create: compareCreates, update: compareUpdates, defaults: compareCreates, cel: compareExpressions };

async function compareInstalled(options: RunOptions): Promise<Report> {
  const { server, featureGates, mode, show = 20 } = options;
  const seed = String(options.seed);
  const serverVersion = (await server.request<{ gitVersion?: string }>("GET", "/version")).body.gitVersion ?? "";
  const release = parseRelease(serverVersion);
  if (release === undefined) throw new Error(`${server.url} did not tell its release`);

  const subjects: Subject[] = [];
  const skipped: string[] = [];
  for (const subject of options.subjects.filter(({ kind }) => mode !== "cel" || generators.has(kind.kind))) {
    const why = await whySkipped(subject, options);
    if (why) skipped.push(`${subject.group} ${subject.kind.kind} (${why})`);
    else subjects.push(subject);
  }

  const donors = donorsFrom(options.donors ?? options.subjects);
  // The versions of a kind divide its share of the expressions.
  const shareOf = ({ kind: { kind } }: Subject) =>
    (generators.get(kind)?.share ?? 0) / subjects.filter((other) => other.kind.kind === kind).length;
  const weightOf = mode === "cel" ? shareOf : weightOfSeeds;
  const totalWeight = subjects.reduce((sum, subject) => sum + weightOf(subject), 0);
  const compare = suites[mode];
  const results: SuiteResult[] = [];
  for (const subject of subjects) {
    const cases = Math.ceil((options.cases * weightOf(subject)) / totalWeight);
    results.push(await compare({ server, release, featureGates, mode, seed, donors, subject, cases }));
  }

  const cases = results.flatMap((result) => result.cases);
  const findings: Finding[] = [];
  for (const { finding, simplest } of groupAlike(cases)) {
    findings.push(findings.length < show ? { ...finding, example: await simplest.shrink() } : finding);
  }
  const tallyOf = (some: typeof cases) => tally(some.map(({ comparison }) => comparison));
  return {
    mode,
    seed,
    serverVersion,
    featureGates,
    total: tallyOf(cases),
    groups: summarize(cases, ({ group }) => group, tallyOf),
    kinds: summarize(cases, ({ group, kind }) => `${group} ${kind}`, tallyOf),
    leftOut: summarize(
      cases,
      ({ comparison }) => comparison.leftOut,
      ({ length }) => length,
    ),
    findings,
    refusedSeeds: results.flatMap((result) => result.refusedSeeds),
    skipped,
  };
}

async function whySkipped({ kind }: Subject, { server, mode, shared }: RunOptions): Promise<string | undefined> {
  if (!(await canCreate(server, kind))) return "not served";
  if (mode !== "update") return undefined;
  if (!kind.verbs.includes("update")) return "cannot be updated";
  // Even an inert one shows in discovery, where clients trip over it.
  return shared && kind.kind === "APIService" ? "needs a server of its own" : undefined;
}

/** Grows more slowly than the seeds do, so that Pods do not starve the small kinds. */
const weightOfSeeds = ({ seeds }: Subject) => seeds.reduce((sum, seed) => sum + sizeOf(seed), 0) ** 0.75;

function summarize<T, S>(
  items: T[],
  keyOf: (item: T) => string | undefined,
  summary: (items: T[]) => S,
): Map<string, S> {
  const keys = [...new Set(items.flatMap((item) => keyOf(item) ?? []))].sort();
  return new Map(keys.map((key) => [key, summary(items.filter((item) => keyOf(item) === key))]));
}
