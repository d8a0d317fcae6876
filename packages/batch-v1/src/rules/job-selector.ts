/** A Job's selector, which the server makes from the Job's uid unless manualSelector is true. */

import { labelValue } from "@kubewright/core-utils";
import { type Draft, oldObject, type Place, passes, type Rule, sameValue } from "@kubewright/core-utils/rules";
import { podSelector, reportUnselected } from "@kubewright/core-v1/shared/pods";
import type { LabelSelector } from "@kubewright/meta-v1";
import { assumeAllocated, effectiveName } from "@kubewright/meta-v1/shared";
import { hasImpossibleValue, matchesSelector } from "@kubewright/meta-v1/shared/selectors";
import type { Job } from "../generated/types.js";

type Labels = Readonly<Record<string, string>>;

const uidLabel = "batch.kubernetes.io/controller-uid";
const nameLabel = "batch.kubernetes.io/job-name";
// Stands for the uid that the server has yet to pick, which no manifest can name.
const newUid = "uid.picked.by.the.server";

function generatedLabels(name: string, uid: string): Labels {
  return { "controller-uid": uid, "job-name": name, [uidLabel]: uid, [nameLabel]: name };
}

/** The labels of a new Job's template, and its selector, once the server has added its own to those given. */
export function generateSelector<S extends { matchLabels?: Labels | undefined }>(
  name: string,
  uid: string,
  labels: Labels | undefined,
  selector: S | undefined,
): { labels: Labels; selector: Partial<S> & { matchLabels: Labels } } {
  const matchLabels = { [uidLabel]: uid, ...selector?.matchLabels };
  return { labels: { ...generatedLabels(name, uid), ...labels }, selector: { ...(selector as S), matchLabels } };
}

/** Checks the selector and what it must match, and says whether it is well formed. */
function checkSelector(selector: Draft<LabelSelector> | undefined, labels: Labels | undefined, specAt: Place): boolean {
  const isWellFormed =
    !selector ||
    (passes(specAt, () => podSelector(selector, specAt.field("selector"))) &&
      !specAt.separately(() => hasImpossibleValue(selector)));
  if (!selector)
    specAt.field("selector").required("is required when manualSelector is true, and must be kept in an update");
  if (isWellFormed && !matchesSelector(selector, labels)) reportUnselected(specAt.field("template"));
  return isWellFormed;
}

function checkGenerated(
  selector: Draft<LabelSelector> | undefined,
  labels: Labels,
  wanted: Labels,
  specAt: Place,
): void {
  const isWellFormed = checkSelector(selector, labels, specAt);
  if (!selector) return;
  for (const [key, value] of Object.entries(wanted)) {
    const place = specAt.field("template", "metadata", "labels").entry(key);
    if (labels[key] === undefined) place.required("is set by the server, and must be kept in an update");
    else if (labels[key] !== value) place.invalid("is set by the server: leave it out, or set manualSelector to true");
  }
  if (isWellFormed && !matchesSelector(selector, wanted)) {
    specAt.field("selector").invalid("is set by the server: leave it out, or set manualSelector to true");
  }
}

function checkNew(job: Draft<Job>, at: Place): void {
  const name = effectiveName(job.metadata);
  const { selector, template } = job.spec ?? {};
  const own = template?.metadata?.labels;
  const problem = labelValue.problem(name);
  if (problem && (own?.["job-name"] === undefined || own[nameLabel] === undefined)) {
    const place = at.field("metadata", "name");
    const message = `becomes a label's value, so it ${problem}`;
    place.called("spec.template.labels").invalid(message);
    // A Job without labels shares its template's.
    if (own && sameValue(own, job.metadata?.labels)) place.called("metadata.labels").invalid(message);
  }
  const generated = generateSelector(name, newUid, own, selector);
  checkGenerated(generated.selector, generated.labels, generatedLabels(name, newUid), at.field("spec"));
}

const assumedUids = new WeakMap<object, string>();

/** Gives an old manifest the labels and selector that the server generated, as far as the update names them. */
export function assumeGenerated({ metadata, spec }: Draft<Job>, manifest: Draft<Job>): void {
  const old = manifest.spec;
  const labels = spec?.template?.metadata?.labels;
  if (!old?.template?.metadata || old.manualSelector || !labels) return;
  const uid = labels[uidLabel] === undefined ? undefined : (metadata?.uid ?? labels[uidLabel]);
  const generated = Object.entries(generatedLabels(effectiveName(metadata), uid ?? newUid));
  const kept = uid === undefined ? generated.filter(([key]) => labels[key] !== undefined) : generated;
  old.template.metadata.labels = { ...Object.fromEntries(kept), ...old.template.metadata.labels };
  if (uid === undefined) return;
  old.selector = { ...old.selector, matchLabels: { [uidLabel]: uid, ...old.selector?.matchLabels } };
  assumedUids.set(manifest, uid);
  assumeAllocated(manifest, "spec", "selector");
}

export const jobSelector: Rule<Job> = (job, at) => {
  const { spec = {} } = job;
  const stored = oldObject<Job>(at);
  const uid = stored && (stored.metadata?.uid ?? assumedUids.get(stored));
  if (at.partial) {
    if (spec.selector) checkSelector(spec.selector, spec.template?.metadata?.labels, at.field("spec"));
  } else if (spec.manualSelector) {
    checkSelector(spec.selector, spec.template?.metadata?.labels, at.field("spec"));
  } else if (uid === undefined) {
    checkNew(job, at);
  } else {
    const name = job.metadata?.name ?? "";
    const old = stored?.spec?.template?.metadata?.labels;
    // A Job from before the prefixed labels need not gain them.
    const hasPrefixed = old?.[uidLabel] !== undefined && old[nameLabel] !== undefined;
    const wanted = hasPrefixed ? generatedLabels(name, uid) : { "controller-uid": uid, "job-name": name };
    checkGenerated(spec.selector, spec.template?.metadata?.labels ?? {}, wanted, at.field("spec"));
  }
};
