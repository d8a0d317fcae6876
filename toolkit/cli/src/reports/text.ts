import { escapeText } from "../terminal/escape.js";
import { counted, grouped, styleFor } from "../terminal/style.js";
import { type LocatedIssue, lineOf, type Result } from "../validate/result.js";
import type { Summary } from "../validate/summary.js";
import { excerptOf } from "./excerpt.js";
import type { Report, ReportOptions } from "./report.js";
import { describeIssue, describePairing, describeSkip, describeTotals, shortened, subjectOf } from "./wording.js";

const KINDS_LISTED = 10;

/** The report for people. */
export function textReport({ verbose }: ReportOptions): Report {
  const style = styleFor(process.stdout);

  function issueBlock(result: Result, issue: LocatedIssue): string {
    const colour = issue.severity === "error" ? "red" : "yellow";
    const place = `${escapeText(result.file)}:${issue.line}:${issue.column}:`;
    const lines = [
      `${style("bold", place)} ${style(colour, `${issue.severity}:`)} ${escapeText(subjectOf(result))} ${style("dim", `[${issue.code}]`)}`,
      `  ${escapeText(describeIssue(issue))}`,
    ];
    const excerpt = excerptOf(result, issue);
    if (excerpt) {
      const number = String(issue.line);
      lines.push(
        `  ${style("dim", `${number} |`)} ${excerpt.text}`,
        `  ${style("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(excerpt.indent)}${style(colour, "^".padEnd(excerpt.width, "~"))}`,
      );
    }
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

function* notes({ undefinedKinds, passedOver, failures, stoppedEarly, paired }: Summary): Generator<string> {
  if (undefinedKinds.size > 0) yield "Skipped for want of a definition (give a CustomResourceDefinition with --crd):";
  for (const [type, count] of [...undefinedKinds].slice(0, KINDS_LISTED)) {
    yield `  ${escapeText(shortened(type))} (${grouped(count)})`;
  }
  if (undefinedKinds.size > KINDS_LISTED) yield `  and ${counted(undefinedKinds.size - KINDS_LISTED, "more kind")}`;
  if (passedOver > 0) {
    yield `Passed over ${counted(passedOver, "document")} that ${passedOver === 1 ? "is not a manifest" : "are not manifests"}`;
  }
  if (paired !== undefined) yield describePairing(paired);
  const unread = new Set(failures.map(({ file }) => file)).size;
  if (unread > 0) yield `Could not read ${counted(unread, "path")}`;
  if (stoppedEarly) yield "Stopped at the first error";
}
