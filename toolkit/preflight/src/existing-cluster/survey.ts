/** What follows for a deploy if its existing objects were read from a cluster. */

import { newestKubernetesVersion } from "@kubewright/catalog";
import type { CheckIssue } from "@kubewright/check";
import { parseRelease, quote } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import type { Doubts } from "../deploy/doubts.js";
import type { Applier } from "../deploy/merge.js";
import type { Submission } from "../deploy/subject.js";
import type { LinkedInput } from "../links/deploy.js";
import { heldOf, type Sought } from "../links/model/held.js";
import { WORKLOADS } from "../links/model/workloads.js";
import { lineOf } from "./coverage.js";
import { Gaps } from "./gaps.js";
import { needsOf } from "./needs.js";
import { placed } from "./placed.js";
import { isRecord, type ReadRecord, recordAmong } from "./record.js";
import { lacksValues, whyValuesMatter, withValuesOf } from "./secret-values.js";
import { unservedKinds } from "./unserved-kinds.js";

export interface Survey {
  /** What the cluster holds, fit to deploy over. */
  readonly existing: readonly Fields[];
  isUnread(sought: Sought): boolean;
  /** For each input, the issue of a kind that the cluster does not serve. */
  readonly issues: readonly (readonly CheckIssue[])[];
  /** To be asked last, since it names all that `isUnread` has said yes to. */
  unchecked(): string[];
}

export interface SurveyOptions extends Applier {
  readonly submissions: readonly Submission[];
  readonly namespace: string;
  /** The release that judges. */
  readonly kubernetesVersion?: string | undefined;
  /** Is told of what was not read, and could undo a refusal. */
  readonly doubts: Doubts;
}

/** Undefined unless there is a snapshot among `given`. */
export function surveyOf(given: readonly Fields[], options: SurveyOptions): Survey | undefined {
  const record = recordAmong(given);
  if (!record) return undefined;
  const { submissions, namespace, doubts } = options;
  const inputs = placed(submissions, record, namespace);
  const { existing, uncompared } = withSecretsRestored(given, inputs, options);
  const gaps = gapsOfAdmission(record, existing, inputs, doubts);
  return {
    existing,
    isUnread: gaps.isUnread,
    issues: unservedKinds(record, inputs).map((issues, index) =>
      submissions[index]?.status === "invalid" ? [] : issues,
    ),
    unchecked: () => [...otherRelease(record, options.kubernetesVersion), ...gaps.describe(), ...uncompared],
  };
}

function otherRelease({ kubernetesVersion }: ReadRecord, judging: string = newestKubernetesVersion): string[] {
  if (kubernetesVersion === undefined || parseRelease(kubernetesVersion) === parseRelease(judging)) return [];
  return [`what differs between Kubernetes ${judging}, which judged, and the cluster's ${quote(kubernetesVersion)}`];
}

function withSecretsRestored(
  given: readonly Fields[],
  inputs: readonly LinkedInput[],
  applier: Applier,
): { existing: Fields[]; uncompared: string[] } {
  const keyOf = (input: LinkedInput) => lineOf(heldOf(input, false) ?? { type: "", namespace: "" });
  const secrets = new Map(
    inputs.filter(({ object }) => object.kind === "Secret").map((one) => [keyOf(one), one.object]),
  );
  const uncompared: string[] = [];
  const existing = given
    .filter((object) => !isRecord(object))
    .map((object) => {
      if (!lacksValues(object)) return object;
      const input = secrets.get(keyOf({ object, namespace: "default" }));
      const why = input && whyValuesMatter(object, applier);
      if (why) {
        const { namespace, name } = object.metadata as Fields;
        uncompared.push(`whether the values of Secret ${quote(`${namespace}/${name}`)} change, although ${why}`);
      }
      return withValuesOf(object, input);
    });
  return { existing, uncompared };
}

function gapsOfAdmission(
  record: ReadRecord,
  existing: readonly Fields[],
  inputs: readonly LinkedInput[],
  doubts: Doubts,
): Gaps {
  const gaps = new Gaps(record);
  const own = new Set(inputs.flatMap((input) => heldOf(input, true) ?? []).map(lineOf));
  for (const need of needsOf(inputs, existing).filter(gaps.isUnread)) {
    const { type, namespace = "" } = need;
    if (type === "LimitRange") doubts.suspect(type, namespace);
    // A quota has counted what is there already, and the deploy may only replace it.
    const isCounted = WORKLOADS.has(type) || type === "PersistentVolumeClaim" || own.has(lineOf(need));
    if (isCounted && namespace && record.kinds.get(type)) doubts.suspect("ResourceQuota", namespace);
  }
  return gaps;
}
