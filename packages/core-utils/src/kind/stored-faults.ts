import { sameValue, valueAt } from "../data.js";
import type { Issue } from "../issue.js";
import type { Run } from "../rules/run.js";
import { type Definition, judge, type Request } from "./judge.js";

function identity({ field, reason, message }: Issue): string {
  return JSON.stringify([field, reason, message]);
}

/**
 * An update's issues, with a warning in place of each error that the stored object has too. When a rule grows stricter,
 * the server lets objects that it already holds keep their values. Custom kinds have rules of their own for this.
 */
export function excuseStoredFaults(definition: Definition, run: Run, request: Request): Issue[] {
  const issues = run.finish();
  const isStored = valueAt(run.previous, ["metadata", "uid"]) !== undefined;
  if (run.errors === 0 || !isStored || definition.shape.custom) return issues;

  const unchanged = judge(definition, request.replaces?.before, request).run;
  const known = new Set(unchanged.issues.map(identity));
  const excused = issues.map((issue): Issue => {
    const isKept = sameValue(valueAt(run.root, issue.path), valueAt(unchanged.root, issue.path));
    if (issue.severity === "warning" || !isKept || !known.has(identity(issue))) return issue;
    return { ...issue, severity: "warning", message: `${issue.message} (the stored object has this fault too)` };
  });
  // Errors past the limit on issues were not compared.
  return issues.length === run.issues.length ? excused : issues;
}
