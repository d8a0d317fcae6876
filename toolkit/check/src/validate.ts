/** What the server does with one object: the kind's decoding, defaults and rules, and then its CEL. */
import type { Issue } from "@kubewright/core-utils";
import { expressionIssues, holdsExpressions } from "./expressions.js";
import { withCode } from "./issues.js";
import type { CheckIssue } from "./types.js";
import type { Write } from "./write.js";

function coded(issues: readonly Issue[]): CheckIssue[] {
  return issues.map((issue) => withCode(issue));
}

async function withExpressions(write: Write, object: unknown, found: readonly Issue[], before?: unknown) {
  if (!holdsExpressions(write.kind, object)) return coded(found);
  return [
    ...coded(found),
    ...(await expressionIssues(write.kind, object, { ...write.options, issues: found, before })),
  ];
}

export function issuesAsNew(write: Write): Promise<CheckIssue[]> {
  return withExpressions(write, write.object, write.kind.validate(write.object, write.options).issues);
}

/** Expressions are left alone, since they may name variables and fields that only the stored object declares. */
export function issuesAsPatch({ kind, object, operation, options }: Write): CheckIssue[] {
  const issues = coded(kind.validate(object, { ...options, partial: true }).issues);
  // A merge or strategic patch merges into an object that an apply would replace.
  return operation === "update" ? issues.filter(({ code }) => code !== "patch/partial-atomic-value") : issues;
}

export async function issuesAsUpdate(write: Write, before: unknown, after: unknown): Promise<CheckIssue[]> {
  const subresource = write.subresource === "status" ? write.subresource : undefined;
  const { issues } = write.kind.validateUpdate(before, after, { ...write.options, subresource });
  return subresource ? coded(issues) : withExpressions(write, after, issues, before);
}
