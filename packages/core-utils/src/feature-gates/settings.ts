/** Reads and checks what a user says of a server's feature gates. */
import { isObject } from "../data.js";
import { quote } from "../issue.js";
import { nearest } from "../nearest.js";
import { canBeSet, type FeatureGates, isOnByDefault, stageOf } from "./state.js";
import { gateStages, newestWithGates, oldestWithGates } from "./table.js";

const wholeStages = ["AllAlpha", "AllBeta"];

/**
 * Reads the value of a server's `--feature-gates` flag. Throws a `RangeError` if it is malformed.
 *
 * @example
 * parseFeatureGates("HPAScaleToZero=true,ImageVolume=false"); // { HPAScaleToZero: true, ImageVolume: false }
 */
export function parseFeatureGates(text: string): FeatureGates {
  const settings = text.split(",").flatMap((setting) => setting.trim() || []);
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value] = /^(?:kube:)?([^=\s]+)\s*=\s*(t|true|1|f|false|0)$/i.exec(setting) ?? [];
      if (!name || !value)
        throw new RangeError(`a feature gate is set as Name=true or Name=false, not ${quote(setting)}`);
      return [name, /^[t1]/i.test(value)];
    }),
  );
}

/**
 * Why a server of the minor `release`, by default the newest, would not start with these gates. Of a release whose gates
 * are not known, any name is taken.
 */
export function featureGatesProblem(gates: FeatureGates, release: number = newestWithGates): string | undefined {
  if (!isObject(gates)) return "featureGates must be an object such as { HPAScaleToZero: true }";
  const isKnown = release >= oldestWithGates && release <= newestWithGates;
  for (const name of Object.keys(gates)) {
    const value = gates[name];
    if (value === undefined) continue;
    if (typeof value !== "boolean") return `the feature gate ${quote(name)} must be true or false`;
    const problem = isKnown && !wholeStages.includes(name) && settingProblem(name, value, release);
    if (problem) return problem;
  }
  return undefined;
}

const isIn = (name: string, release: number): boolean => !"-+".includes(stageOf(name, release) ?? "-");

function settingProblem(name: string, value: boolean, release: number): string | undefined {
  const stage = stageOf(name, release);
  if (canBeSet(stage)) return undefined;
  if (stage === undefined) {
    const names = [...wholeStages, ...Object.keys(gateStages)];
    const likely =
      nearest(
        name,
        names.filter((other) => isIn(other, release)),
      ) ?? nearest(name, names);
    return `Kubernetes 1.${release} has no feature gate ${quote(name)}${likely ? `; did you mean ${likely}?` : ""}`;
  }
  if (!isIn(name, release)) return `Kubernetes 1.${release} has no feature gate ${name}: ${whyAbsent(name, release)}`;
  if (value === isOnByDefault(stage)) return undefined;
  return `the feature gate ${name} is locked to ${!value} in Kubernetes 1.${release}`;
}

function whyAbsent(name: string, release: number): string {
  const releases = Array.from(gateStages[name] ?? "", (_, column) => oldestWithGates + column);
  const having = releases.filter((other) => isIn(name, other));
  const [first = 0] = having;
  return release < first ? `it arrives in 1.${first}` : `the last release that has it is 1.${having.at(-1)}`;
}
