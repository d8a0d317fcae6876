import { escapeText } from "../terminal/escape.js";
import type { Report } from "./report.js";
import { describeIssue, describeTotals, subjectOf } from "./wording.js";

function data(text: string): string {
  return escapeText(text).replaceAll("%", "%25");
}

function property(text: string): string {
  return data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

/** Workflow commands, which GitHub Actions shows as annotations on a pull request. */
export function githubReport(): Report {
  return {
    result(result) {
      const annotations = result.issues.map((issue) => {
        // GitHub takes no end column for a range of lines.
        const end = issue.endLine === issue.line ? `endColumn=${issue.endColumn}` : `endLine=${issue.endLine}`;
        const place = `file=${property(issue.file)},line=${issue.line},col=${issue.column},${end}`;
        return `::${issue.severity} ${place},title=${property(`${subjectOf(result)} [${issue.code}]`)}::${data(describeIssue(issue))}\n`;
      });
      return annotations.join("");
    },
    failure: ({ file, message }) => `::error file=${property(file)}::${data(message)}\n`,
    end: (summary) => `${describeTotals(summary)}\n`,
  };
}
