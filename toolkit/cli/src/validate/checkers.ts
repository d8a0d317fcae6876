import { type Checker, createChecker, type DefinitionLookup } from "@kubewright/check";
import type { FeatureGates } from "@kubewright/core-utils";
import type { Source } from "@kubewright/sources";
import { chooseFeatureGates } from "../feature-gates.js";
import { chooseRelease } from "../release.js";
import type { PathSettings, Settings } from "../settings/types.js";
import type { Summary } from "./summary.js";

/** The server that some settings describe. Throws if they describe none. */
export function serverOf(settings: PathSettings): {
  kubernetesVersion: string;
  featureGates: FeatureGates | undefined;
} {
  const { kubernetesVersion, minor } = chooseRelease(settings.kubernetesVersion);
  return { kubernetesVersion, featureGates: chooseFeatureGates(settings.featureGates, minor) };
}

/** One checker for each server that the settings describe. */
export function checkers(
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
