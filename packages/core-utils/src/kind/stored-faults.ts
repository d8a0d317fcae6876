import { sameValue, valueAt } from "../data.js";
import type { Issue } from "../issue.js";
import type { Run } from "../rules/run.js";
import { type Definition, type Request, runValidation } from "./validation.js";

function identity({ field, reason, message }: Issue): string {
  return JSON.stringify([field, reason, message]);
}

/**
 * An update's issues, with a warning in place of each error that the stored object has too. This stands in for
 * `ratcheting` in kinds that do not use it, such as those of version 1.0.0, which would else refuse what servers take.
 */
export function excuseStoredFaults(definition: Definition, run: Run, request: Request): Issue[] {
  const issues = run.finish();
  const isStored = valueAt(run.previous, ["metadata", "uid"]) !== undefined;
  if (run.errors === 0 || !isStored || definition.behaviour.ratchetsByRule || definition.shape.custom) return issues;

  const unchanged = runValidation(definition, request.replaces?.before, request).run;
  const known = new Set(unchanged.issues.map(identity));
  const excused = issues.map((issue): Issue => {
    const isKept = sameValue(valueAt(run.root, issue.path), valueAt(unchanged.root, issue.path));
    if (issue.severity === "warning" || !isKept || !known.has(identity(issue))) return issue;
    const message = `${issue.message} (the stored object has this fault too)`;
    return { ...issue, severity: "warning", code: "update/ratcheted", message };
  });
  // Errors past the limit on issues were not compared.
  return issues.length === run.issues.length ? excused : issues;
}
