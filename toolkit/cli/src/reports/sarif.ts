import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { explainCode } from "@kubewright/check";
import { safeJson } from "../terminal/escape.js";
import { cliVersion } from "../version.js";
import type { Report } from "./report.js";
import { describeIssue, subjectOf } from "./wording.js";

function artifactLocation(file: string): { uri: string } {
  return { uri: isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join("/") };
}

/** SARIF makes a link of `[text](target)` even in plain text. */
function message(text: string): { text: string } {
  return { text: text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text };
}

function ruleOf(id: string): object {
  const explanation = explainCode(id);
  if (!explanation) return { id };
  const { summary, details } = explanation;
  return { id, shortDescription: { text: summary }, fullDescription: { text: details }, help: { text: details } };
}

/** SARIF 2.1.0, for code scanning: a result for each issue, whose rule is its code. */
export function sarifReport(): Report {
  const codes = new Set<string>();
  return {
    start: () => '{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"results":[',
    result(result) {
      const entries = result.issues.map((issue) => {
        const separator = codes.size === 0 ? "" : ",";
        codes.add(issue.code);
        const region = {
          startLine: issue.line,
          startColumn: issue.column,
          endLine: issue.endLine,
          endColumn: issue.endColumn,
        };
        return `${separator}\n${safeJson({
          ruleId: issue.code,
          level: issue.severity,
          message: message(`${subjectOf(result)}: ${describeIssue(issue)}`),
          locations: [{ physicalLocation: { artifactLocation: artifactLocation(issue.file), region } }],
          properties: { field: issue.field, reason: issue.reason },
        })}`;
      });
      return entries.join("");
    },
    end({ failures }) {
      const driver = { name: "kubewright", version: cliVersion(), rules: [...codes].map(ruleOf) };
      const invocation = {
        executionSuccessful: failures.length === 0,
        toolExecutionNotifications: failures.map((failure) => ({
          level: "error",
          message: message(failure.message),
          locations: [{ physicalLocation: { artifactLocation: artifactLocation(failure.file) } }],
        })),
      };
      return `\n],${safeJson({ tool: { driver }, columnKind: "utf16CodeUnits", invocations: [invocation] }).slice(1)}]}\n`;
    },
  };
}
