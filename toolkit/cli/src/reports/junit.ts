import { escapeText } from "../terminal/escape.js";
import { isError, lineOf, type Result } from "../validate/result.js";
import type { Report } from "./report.js";
import { describeIssue, describeSkip, subjectOf } from "./wording.js";

/** A suite's totals come before its cases, so a long file is cut into several suites rather than held whole. */
const CASES_IN_A_SUITE = 1000;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function xml(text: string): string {
  return escapeText(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

function testCase(result: Result): string {
  const file = xml(result.file);
  const details = result.issues
    .map(
      (issue) =>
        `${xml(issue.file)}:${issue.line}:${issue.column}: ${issue.severity}: ${xml(describeIssue(issue))} [${issue.code}]`,
    )
    .join("\n");
  const error = result.issues.find(isError);
  let body = result.status === "skipped" ? `<skipped message="${describeSkip(result)}"/>` : "";
  if (error) body += `<failure type="${error.reason}" message="${xml(describeIssue(error))}">${details}</failure>`;
  else if (details !== "") body += `<system-out>${details}</system-out>`;
  const attributes = `name="${xml(subjectOf(result))}" classname="${file}" file="${file}" line="${lineOf(result)}"`;
  return `    <testcase ${attributes}>${body}</testcase>\n`;
}

class Suite {
  readonly cases: string[] = [];
  readonly counts = { valid: 0, invalid: 0, skipped: 0, errors: 0 };

  constructor(readonly file: string) {}

  toString(): string {
    const { cases, counts } = this;
    if (cases.length === 0) return "";
    const totals = `tests="${cases.length}" failures="${counts.invalid}" errors="${counts.errors}" skipped="${counts.skipped}"`;
    return `  <testsuite name="${xml(this.file)}" ${totals}>\n${cases.join("")}  </testsuite>\n`;
  }
}

/** JUnit XML: a suite for each file and a case for each object. */
export function junitReport(): Report {
  let suite = new Suite("");

  /** Adds a case, and returns the suite that this brings to an end, if any. */
  function add(file: string, outcome: keyof Suite["counts"], element: string): string {
    const last = suite;
    if (suite.file !== file || suite.cases.length === CASES_IN_A_SUITE) suite = new Suite(file);
    suite.cases.push(element);
    suite.counts[outcome]++;
    return suite === last ? "" : last.toString();
  }

  return {
    start: () => '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="kubewright">\n',
    result: (result) => add(result.file, result.status, testCase(result)),
    failure({ file, message }) {
      const attributes = `name="${xml(file)}" classname="${xml(file)}"`;
      return add(file, "errors", `    <testcase ${attributes}><error message="${xml(message)}"/></testcase>\n`);
    },
    end: () => `${suite}</testsuites>\n`,
  };
}
