/** Phrases that several reports share. They hold users' text, which each report escapes in its own way. */

import { escapeText } from "../terminal/escape.js";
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
  if (skipReason === "silenced") return "its fault is silenced";
  return skipReason === "requested" ? "named by --skip" : "no definition of this kind";
}

export function describePairing(paired: number): string {
  return `Paired ${counted(paired, "object")} with --against`;
}

const LINES_LISTED = 10;

const listItem = (line: string): string => `  ${escapeText(shortened(line))}`;

/** The first few lines of a list, indented, and how many more there are. */
export function listed(lines: readonly string[], noun: string): string[] {
  const more = lines.length > LINES_LISTED ? [`and ${counted(lines.length - LINES_LISTED, `more ${noun}`)}`] : [];
  return [...lines.slice(0, LINES_LISTED), ...more].map(listItem);
}

/** What was left unchecked or unsaid, which every report must tell in some way. Already escaped for a terminal. */
export function* remarks(summary: Summary): Generator<string> {
  const { chartFiles, unrendered, environments, unchecked, repeated, stale } = summary;
  if (environments.length > 0) yield ["Judged as separate deploys:", ...listed(environments, "deploy")].join("\n");
  if (unchecked.size > 0) yield ["Not checked:", ...[...unchecked].map(listItem)].join("\n");
  if (chartFiles > 0) yield `Passed over ${counted(chartFiles, "file")} of Helm charts; --render checks what they give`;
  for (const reason of new Set(unrendered.map((one) => one.reason))) {
    const names = unrendered.flatMap((one) => (one.reason === reason ? `${one.name} (${one.file})` : []));
    yield [`Not rendered, since ${reason}:`, ...listed(names, "root")].join("\n");
  }
  if (repeated > 0) yield `Not shown: ${counted(repeated, "more object")} with the same faults`;
  if (stale.length > 0) yield ["These silence nothing, and can be removed:", ...listed(stale, "place")].join("\n");
}

/** Holds no text of the user's. */
export function describeTotals(summary: Summary): string {
  const { objects, valid, invalid, skipped, warnings, silenced, releases } = summary;
  if (objects === 0) return "No objects found";
  const totals = `${grouped(valid)} valid, ${grouped(invalid)} invalid, ${grouped(skipped)} skipped`;
  const further = [
    warnings > 0 ? `; ${counted(warnings, "warning")}` : "",
    silenced > 0 ? `; ${grouped(silenced)} silenced` : "",
  ];
  return `${counted(objects, "object")} checked as Kubernetes ${[...releases].sort().join(" and ")}: ${totals}${further.join("")}`;
}
