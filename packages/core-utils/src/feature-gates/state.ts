/** Whether a feature gate is on, given a release and what its `--feature-gates` flag says. */
import { ownValue } from "../data.js";
import type { Run } from "../rules/run.js";
import type { FeatureGate } from "../shape.js";
import { gateStages, newestWithGates, oldestWithGates } from "./table.js";

/**
 * A server's `--feature-gates`. `AllAlpha` and `AllBeta` set each gate of their stage that is not named itself.
 *
 * @example
 * const featureGates: FeatureGates = { HPAScaleToZero: true, AllBeta: false };
 */
export type FeatureGates = Readonly<Record<string, boolean | undefined>>;

/** A gate's letter in the table. A release outside the table counts as the nearest one in it. */
export function stageOf(name: string, release: number): string | undefined {
  const column = Math.max(0, Math.min(release, newestWithGates) - oldestWithGates);
  return (ownValue(gateStages, name) as string | undefined)?.[column];
}

export const isOnByDefault = (stage: string): boolean => "ABGL+".includes(stage);

export const canBeSet = (stage: string | undefined): boolean => stage !== undefined && "aAbBgG".includes(stage);

/** For defaults, which get the release and the gates as arguments. A rule asks `isGateOn`. */
export function isGateOnIn(release: number, gates: FeatureGates | undefined, name: string): boolean {
  const stage = stageOf(name, release);
  if (stage === undefined) throw new TypeError(`${name} is not a feature gate`);
  if (!gates || !canBeSet(stage)) return isOnByDefault(stage);
  const ofStage = "aA".includes(stage) ? gates.AllAlpha : "bB".includes(stage) ? gates.AllBeta : undefined;
  return gates[name] ?? ofStage ?? isOnByDefault(stage);
}

/** Whether the gate of a field, a value or a kind is off. One that the table lacks has only the default that it states. */
export function isOff(
  { name, since = 0, onSince = Infinity }: FeatureGate,
  release: number,
  gates?: FeatureGates,
): boolean {
  if (release < since) return false;
  return stageOf(name, release) === undefined ? release < onSince : !isGateOnIn(release, gates, name);
}

/** The later release that turns on a gate which `release` leaves off by default. */
export function turnedOnIn({ name, onSince }: FeatureGate, release: number): number | undefined {
  if (stageOf(name, release) === undefined) return onSince;
  for (let later = release; later <= newestWithGates; later++) {
    if (isGateOnIn(later, undefined, name)) return later === release ? undefined : later;
  }
  return undefined;
}

// The members of `Run` are frozen, and another copy of this package must find the gates too.
const gatesKey: unique symbol = /* @__PURE__ */ Symbol.for("kubewright.featureGates");

type GatedRun = Run & { [gatesKey]?: FeatureGates };

export function gatesOfRun(run: GatedRun): FeatureGates | undefined {
  return run[gatesKey];
}

export function withGates(run: GatedRun, gates: FeatureGates | undefined): Run {
  if (gates) run[gatesKey] = gates;
  return run;
}
