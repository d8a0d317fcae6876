import { escapeText } from "../terminal/escape.js";
import { counted, grouped, styleFor } from "../terminal/style.js";
import { type LocatedIssue, lineOf, type Result } from "../validate/result.js";
import type { Summary } from "../validate/summary.js";
import { excerptOf } from "./excerpt.js";
import type { Report, ReportOptions } from "./report.js";
import {
  describeIssue,
  describePairing,
  describeSkip,
  describeTotals,
  listed,
  remarks,
  shortened,
  subjectOf,
} from "./wording.js";

/** The report for people. */
export function textReport({ verbose }: ReportOptions): Report {
  const style = styleFor(process.stdout);

  function issueBlock(result: Result, issue: LocatedIssue): string {
    const colour = issue.severity === "error" ? "red" : "yellow";
    const place = `${escapeText(issue.file)}:${issue.line}:${issue.column}:`;
    const lines = [
      `${style("bold", place)} ${style(colour, `${issue.severity}:`)} ${escapeText(subjectOf(result))} ${style("dim", `[${issue.code}]`)}`,
      `  ${escapeText(describeIssue(issue))}`,
    ];
    const excerpt = excerptOf(result, issue);
    if (excerpt) {
      const number = issue.quoted.isRendered ? "rendered" : String(issue.line);
      lines.push(
        `  ${style("dim", `${number} |`)} ${excerpt.text}`,
        `  ${style("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(excerpt.indent)}${style(colour, "^".padEnd(excerpt.width, "~"))}`,
      );
    }
    if (result.root !== undefined)
      lines.push(`  ${style("dim", `in the output of ${escapeText(shortened(result.root))}`)}`);
    return `${lines.join("\n")}\n\n`;
  }

  function statusLine(result: Result): string {
    const isValid = result.status === "valid";
    const place = `${escapeText(result.file)}:${lineOf(result)}:`;
    const subject = escapeText(subjectOf(result)) + (isValid ? "" : ` (${describeSkip(result)})`);
    return `${place} ${style(isValid ? "green" : "cyan", `${result.status}:`)} ${subject}\n`;
  }

  return {
    result(result) {
      const status = verbose && result.status !== "invalid" ? statusLine(result) : "";
      return status + result.issues.map((issue) => issueBlock(result, issue)).join("");
    },
    end(summary) {
      const colour = summary.invalid > 0 || summary.failures.length > 0 ? "red" : "green";
      return [...notes(summary), style(colour, describeTotals(summary)), ""].join("\n");
    },
  };
}

function* notes(summary: Summary): Generator<string> {
  const { undefinedKinds, passedOver, failures, stoppedEarly, paired } = summary;
  if (undefinedKinds.size > 0) {
    const ranked = [...undefinedKinds].sort(([, a], [, b]) => b - a);
    yield "Skipped for want of a definition (give a CustomResourceDefinition with --crd, or try --schema-location catalog):";
    yield* listed(
      ranked.map(([type, count]) => `${type} (${grouped(count)})`),
      "kind",
    );
  }
  yield* remarks(summary);
  if (passedOver > 0) {
    yield `Passed over ${counted(passedOver, "document")} that ${passedOver === 1 ? "is not a manifest" : "are not manifests"}`;
  }
  if (paired !== undefined) yield describePairing(paired);
  const unread = new Set(failures.map(({ file }) => file)).size;
  if (unread > 0) yield `Could not read ${counted(unread, "path")}`;
  if (stoppedEarly) yield "Stopped at the first error";
}
