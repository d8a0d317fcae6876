import { type FeatureGates, featureGatesProblem, parseFeatureGates } from "@kubewright/core-utils";
import { CommandError } from "./exit.js";

/** The gates that each `--feature-gates` sets. With a minor release, only once its server is known to take them. */
export function chooseFeatureGates(flags: readonly string[] | undefined, minor?: number): FeatureGates | undefined {
  if (!flags) return undefined;
  try {
    const gates = parseFeatureGates(flags.join(","));
    const problem = minor && featureGatesProblem(gates, minor);
    if (problem) throw new RangeError(problem);
    return gates;
  } catch (error) {
    throw error instanceof RangeError ? new CommandError(`--feature-gates: ${error.message}`) : error;
  }
}
