import { escapeText, safeJson } from "../terminal/escape.js";
import { lineOf, reportedIssue } from "../validate/result.js";
import type { Report } from "./report.js";
import { describeSkip, subjectOf } from "./wording.js";

/** In a description, `#` would start a directive such as SKIP. */
function description(text: string): string {
  return escapeText(text).replace(/[\\#]/g, "\\$&");
}

/** TAP 13: a test for each object, with its issues as a YAML block. */
export function tapReport(): Report {
  let count = 0;
  return {
    start: () => "TAP version 13\n",
    result(result) {
      const verdict = result.status === "invalid" ? "not ok" : "ok";
      const subject = description(`${result.file}:${lineOf(result)} ${subjectOf(result)}`);
      const directive = result.status === "skipped" ? ` # SKIP ${describeSkip(result)}` : "";
      const issues = result.issues.map((issue) => {
        const fields = Object.entries(reportedIssue(result, issue)).map(([key, value]) => `${key}: ${safeJson(value)}`);
        return `    - ${fields.join("\n      ")}\n`;
      });
      const block = issues.length === 0 ? "" : `  ---\n  issues:\n${issues.join("")}  ...\n`;
      return `${verdict} ${++count} - ${subject}${directive}\n${block}`;
    },
    failure: ({ file, message }) => `not ok ${++count} - ${description(`${file}: ${message}`)}\n`,
    end: () => `1..${count}\n`,
  };
}
