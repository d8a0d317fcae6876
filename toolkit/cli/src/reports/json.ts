import { safeJson } from "../terminal/escape.js";
import { lineOf, reportedIssue } from "../validate/result.js";
import type { Report } from "./report.js";

/** One JSON object, with a result on each line. */
export function jsonReport(): Report {
  let count = 0;
  return {
    start: () => '{"results":[',
    result(result) {
      const { file, apiVersion, kind, name, namespace, status, skipReason, root } = result;
      const issues = result.issues.map((issue) => reportedIssue(result, issue));
      const fields = {
        file,
        line: lineOf(result),
        root,
        apiVersion,
        kind,
        name,
        namespace,
        status,
        skipReason,
        issues,
      };
      return `${count++ === 0 ? "" : ","}\n${safeJson(fields)}`;
    },
    end(summary) {
      const { valid, invalid, skipped, passedOver, failures, paired } = summary;
      const { chartFiles, repeated, silenced, stale, unrendered, environments } = summary;
      const unchecked = [...summary.unchecked];
      const totals = { summary: { valid, invalid, skipped }, passedOver: passedOver + chartFiles, failures, paired };
      const notes = { chartFiles, repeated, silenced, stale, unrendered, environments, unchecked };
      const further = Object.entries(notes).filter(([, value]) =>
        typeof value === "number" ? value > 0 : value.length > 0,
      );
      return `\n],${safeJson({ ...totals, ...Object.fromEntries(further) }).slice(1)}\n`;
    },
  };
}
