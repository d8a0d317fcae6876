import { createChecker } from "@kubewright/check";
import { parseRelease } from "@kubewright/core-utils";
import type { ApiServer } from "@kubewright/servers";
import type { JsonObject } from "../json.js";
import { donorsFrom } from "../mutate/donors.js";
import { seededRandom } from "../mutate/random.js";
import { builtInSubjects } from "../seeds.js";
import { uniqueTag } from "../server/store.js";
import { randomScenario } from "./author/author.js";
import { deployOffline } from "./offline.js";
import { deployToCluster } from "./real-cluster.js";
import { inputsOf, type Outcome, type Outcomes, type Scenario } from "./scenario.js";
import { storedDifferences } from "./stored-differences.js";

export interface DeployOptions {
  /** From `startCluster`. */
  readonly server: ApiServer;
  readonly seed: string | number;
  /** At least how many objects are deployed. */
  readonly objects: number;
}

/** One verdict: on an input, or on all the inputs under a quota. */
export interface Comparison {
  readonly existing: readonly JsonObject[];
  readonly inputs: readonly JsonObject[];
  /** Why each side refused; absent where all came up. */
  readonly real: string | undefined;
  readonly offline: string | undefined;
  /** If all came up on both sides, for each input, where what was stored differs. */
  readonly differences: readonly (readonly string[])[];
}

export interface DeployReport {
  readonly seed: string;
  readonly objects: number;
  readonly comparisons: readonly Comparison[];
  /** Inputs whose real controllers neither finished nor were refused. */
  readonly undecided: readonly JsonObject[];
}

/** Deploys random scenarios to the real cluster and through `preflight`, and compares what comes of each object. */
export async function compareDeploys({ server, seed, objects }: DeployOptions): Promise<DeployReport> {
  const subjects = await builtInSubjects();
  const checker = await createChecker({ kubernetesVersion: server.version });
  const material = { subjects, checker, donors: donorsFrom(subjects), release: parseRelease(server.version) as number };
  const report = { seed: String(seed), objects: 0, comparisons: [] as Comparison[], undecided: [] as JsonObject[] };
  for (let round = 0; report.objects < objects; round++) {
    const scenario = await randomScenario({ ...material, random: seededRandom(`${seed} ${round}`) }, uniqueTag());
    const real = await deployToCluster(server, scenario);
    report.comparisons.push(...compareOutcomes(scenario, real, await deployOffline(scenario, server.version)));
    report.undecided.push(...inputsOf(scenario).filter((input) => !real.has(input)));
    report.objects += inputsOf(scenario).length;
  }
  return report;
}

/** Leaves out a verdict on which the real cluster is undecided. */
export function compareOutcomes({ clusterWide, tenants }: Scenario, real: Outcomes, offline: Outcomes): Comparison[] {
  return tenants.flatMap(({ existing, inputs: all, isMetered }) =>
    (isMetered ? [all] : all.map((input) => [input])).flatMap((inputs): Comparison[] => {
      if (!inputs.every((input) => real.has(input))) return [];
      const refusalOf = (side: Outcomes) => inputs.map((input) => side.get(input)?.refusal).find(Boolean);
      const storedOf = (side: Outcomes, input: JsonObject) => (side.get(input) as Outcome).stored;
      const verdicts = { real: refusalOf(real), offline: refusalOf(offline) };
      const cameUp = verdicts.real || verdicts.offline ? [] : inputs;
      const differences = cameUp.map((input) => storedDifferences(storedOf(real, input), storedOf(offline, input)));
      return [{ existing: [...clusterWide, ...existing], inputs, ...verdicts, differences }];
    }),
  );
}
