import { safeJson } from "../terminal/escape.js";
import { lineOf } from "../validate/result.js";
import type { Report } from "./report.js";

/** One JSON object, with a result on each line. */
export function jsonReport(): Report {
  let count = 0;
  return {
    start: () => '{"results":[',
    result(result) {
      const { file, apiVersion, kind, name, namespace, status, skipReason, issues } = result;
      const fields = { file, line: lineOf(result), apiVersion, kind, name, namespace, status, skipReason, issues };
      return `${count++ === 0 ? "" : ","}\n${safeJson(fields)}`;
    },
    end({ valid, invalid, skipped, passedOver, failures, paired }) {
      return `\n],${safeJson({ summary: { valid, invalid, skipped }, passedOver, failures, paired }).slice(1)}\n`;
    },
  };
}
