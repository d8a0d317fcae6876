import { newestKubernetesVersion } from "@kubewright/catalog";
import { parseRelease } from "@kubewright/core-utils";
import { recordAmong } from "./record.js";

/** What a cluster says, where the user says nothing. */
export interface ClusterSettings {
  readonly kubernetesVersion?: string | undefined;
  readonly namespace?: string | undefined;
}

/** A cluster that is newer than any known release is judged by the newest. */
export function settingsOf(kubernetesVersion: string | undefined, namespace: string | undefined): ClusterSettings {
  const minor = parseRelease(kubernetesVersion ?? "");
  const isKnown = minor !== undefined && minor <= (parseRelease(newestKubernetesVersion) ?? 0);
  return isKnown ? { kubernetesVersion, namespace } : { namespace };
}

/** Those of the snapshot among `existing`, if there is one. Throws a `RangeError` if it cannot be read. */
export function settingsAmong(existing: readonly unknown[]): ClusterSettings | undefined {
  const record = recordAmong(existing);
  return record && settingsOf(record.kubernetesVersion, record.namespace);
}
