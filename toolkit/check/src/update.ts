/** A write over an object that the cluster already has. */
import { isValidationError } from "@kubewright/core-utils";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { applyOverManifest, likelyManifest } from "@kubewright/merge/shared";
import { exactlyMerged, mergedIssues } from "./apply/merged.js";
import { asWarning, isError, isUndecodable, warningAt } from "./issues.js";
import { isLive, metadataText, withMetadata } from "./metadata.js";
import type { CheckIssue } from "./types.js";
import { issuesAsNew, issuesAsPatch, issuesAsUpdate } from "./validate.js";
import type { Write } from "./write.js";

const UNREADABLE = "has fields that this release cannot read";

export async function updateIssues(write: Write, given: object): Promise<readonly CheckIssue[]> {
  const before = inNamespaceOf(write.object, given);
  const obstacle = whyNotComparable(write, before);
  if (obstacle) return uncomparedIssues(write, before, obstacle);
  if (write.operation === "update" && !write.partial) {
    const issues = await issuesAsUpdate(write, before, write.object);
    return issues.some(({ code }) => code === "update/unreadable-old-object")
      ? uncomparedIssues(write, before, UNREADABLE)
      : issues;
  }
  if (!isReadable(write, before)) return uncomparedIssues(write, before, UNREADABLE);
  const merged = exactlyMerged(write, before);
  if (merged) return mergedIssues(write, before, merged);
  if (write.partial || write.subresource === "status") return patchIssues(write, before);
  const replaced = await issuesAsUpdate(write, before, write.object);
  return isLive(before) ? issuesOverLive(write, before, replaced) : issuesOverManifest(write, before, replaced);
}

/** That only one of the two spells out the namespace is no change. */
function inNamespaceOf(object: Fields, before: object): Fields {
  const namespace = metadataText(object, "namespace");
  return (namespace && metadataText(before, "namespace") ? before : withMetadata(before, { namespace })) as Fields;
}

function whyNotComparable({ kind, options }: Write, before: Fields): string | undefined {
  if ((before.apiVersion ?? kind.apiVersion) !== kind.apiVersion) return "has another apiVersion";
  // What a server holds may predate today's rules, so it need only be readable.
  return isLive(before) || kind.validate(before, options).valid ? undefined : "is itself invalid";
}

function isReadable({ kind, options }: Write, before: Fields): boolean {
  try {
    kind.withDefaults(before, options);
    return true;
  } catch (error) {
    if (isValidationError(error)) return false;
    throw error;
  }
}

async function uncomparedIssues(write: Write, before: Fields, obstacle: string): Promise<CheckIssue[]> {
  const isWhole = !write.partial && !write.subresource && (write.operation === "deploy" || !isLive(before));
  const issues = isWhole ? await issuesAsNew(write) : issuesAsPatch(write);
  const message = `checked ${isWhole ? "as a new object" : "by itself"}, because the one that it replaces ${obstacle}`;
  return [...issues, warningAt("update/not-compared", [], "FieldValueInvalid", message)];
}

/** Whether other issues have this error too. A merge may move the items of a list, so their indexes do not count. */
function among(others: readonly CheckIssue[]): (issue: CheckIssue) => boolean {
  const identify = ({ field, reason }: CheckIssue): string => `${reason} ${field.replace(/\[\d+\]/g, "[]")}`;
  const known = new Set(others.filter(isError).map(identify));
  return (issue) => known.has(identify(issue));
}

async function mergedErrors(write: Write, before: Fields, stored: object, earlier?: Fields): Promise<CheckIssue[]> {
  const merged = applyOverManifest(write.kind, stored, write.object, earlier);
  return (await mergedIssues(write, before, merged)).filter(isError);
}

/** A manifest owns all that it gave. What the server added to that stays, so earlier defaults are no change. */
async function issuesOverManifest(write: Write, before: Fields, replaced: CheckIssue[]): Promise<CheckIssue[]> {
  if (replaced.some(isUndecodable)) return replaced;
  const errors = await mergedErrors(write, before, write.kind.withDefaults(before, write.options), before);
  const [isRefusedAnyway, isRefusedMerged] = [among(replaced), among(errors)];
  const spared = replaced.filter((one) => isError(one) && !isRefusedMerged(one));
  return [
    ...errors.map((error) =>
      isRefusedAnyway(error) ? error : refusedByApplyAlone(write, error, write.operation === "apply"),
    ),
    ...(await incompleteManifest(write, spared, errors)),
    ...replaced.filter((issue) => !isError(issue)),
  ];
}

function refusedByApplyAlone({ object }: Write, error: CheckIssue, isCertain: boolean): CheckIssue {
  const isEmptied = error.code === "apply/null";
  const message = isEmptied
    ? "has lost its last member, so server-side apply leaves null here and refuses that: leave the field out"
    : `${error.message} (server-side apply keeps the defaults that the stored object was given)`;
  const isGivenNull = isEmptied && valueAt(object, error.path) === null;
  const issue = isGivenNull ? error : { ...error, code: "apply/merged-object", message };
  return isCertain ? issue : asWarning(issue);
}

/** Of the errors that a merge spares, those that a manifest to deploy would meet in an empty cluster. */
async function incompleteManifest(write: Write, spared: CheckIssue[], merged: CheckIssue[]): Promise<CheckIssue[]> {
  if (write.operation !== "deploy" || spared.length === 0) return [];
  const errors = spared.filter(among(await issuesAsNew(write)));
  return merged.length > 0 ? errors : errors.map(takenByApplyAlone);
}

function takenByApplyAlone(error: CheckIssue): CheckIssue {
  return asWarning({
    ...error,
    message: `${error.message} (only a server-side apply over the stored object takes this)`,
  });
}

/**
 * What the object leaves out of a live one may go, or stay because the server or another manager set it. So an error
 * counts only if it is there both ways. A manifest to deploy is whole, and may not count on others for what it needs.
 * What only an apply would refuse depends on who applies, and so is a warning.
 */
async function issuesOverLive(write: Write, before: Fields, replaced: CheckIssue[]): Promise<CheckIssue[]> {
  if (replaced.some(isUndecodable)) return replaced;
  const earlier = likelyManifest(before, write.object, (object) => write.kind.withDefaults(object, write.options));
  const likely = await mergedErrors(write, before, before, earlier);
  const isCertain = among(replaced.some(isError) ? await mergedErrors(write, before, before) : []);
  const [isRefusedAnyway, spared] = [among(replaced), replaced.filter((one) => isError(one) && !isCertain(one))];
  return [
    ...replaced.filter((issue) => !isError(issue) || isCertain(issue)),
    ...(await incompleteManifest(write, spared, likely)),
    ...likely.filter((error) => !isRefusedAnyway(error)).map((error) => refusedByApplyAlone(write, error, false)),
  ];
}

/** An applied patch only adds to the object. Any other may also take fields away, so its own errors alone can count. */
async function patchIssues(write: Write, before: Fields): Promise<CheckIssue[]> {
  const alone = issuesAsPatch(write);
  if (alone.some(isUndecodable)) return alone;
  const errors = await mergedErrors(write, before, before);
  if (write.operation !== "update" && !write.subresource) return [...errors, ...alone.filter((one) => !isError(one))];
  const isConfirmed = among(errors);
  return alone.filter((issue) => !isError(issue) || isConfirmed(issue));
}
