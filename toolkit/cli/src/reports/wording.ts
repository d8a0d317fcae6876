/** Phrases that several reports share. They hold users' text, which each report escapes in its own way. */

import { counted, grouped } from "../terminal/style.js";
import type { LocatedIssue, Result } from "../validate/result.js";
import type { Summary } from "../validate/summary.js";

const LONGEST_PHRASE = 400;

export function shortened(text: string): string {
  return text.length > LONGEST_PHRASE ? `${text.slice(0, LONGEST_PHRASE)}…` : text;
}

/** Such as "Service shop/web". */
export function subjectOf({ kind, name, namespace, entry }: Result): string {
  if (entry.error) return "unreadable document";
  const type = kind ?? "object";
  return shortened(name === undefined ? type : `${type} ${namespace === undefined ? "" : `${namespace}/`}${name}`);
}

export function describeIssue({ field, message }: LocatedIssue): string {
  return field === "" ? message : `${shortened(field)}: ${message}`;
}

export function describeSkip({ skipReason }: Result): string {
  return skipReason === "requested" ? "named by --skip" : "no definition of this kind";
}

export function describePairing(paired: number): string {
  return `Paired ${counted(paired, "object")} with --against`;
}

/** Holds no text of the user's. */
export function describeTotals(summary: Summary): string {
  const { objects, valid, invalid, skipped, warnings, kubernetesVersion } = summary;
  if (objects === 0) return "No objects found";
  const totals = `${grouped(valid)} valid, ${grouped(invalid)} invalid, ${grouped(skipped)} skipped`;
  return `${counted(objects, "object")} checked as Kubernetes ${kubernetesVersion}: ${totals}${warnings > 0 ? `; ${counted(warnings, "warning")}` : ""}`;
}
