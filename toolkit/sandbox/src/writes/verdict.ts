/** The checker decides whether a write is valid. */
import type { CheckIssue } from "@kubewright/check";
import { describeIssue } from "@kubewright/core-utils";
import { isEqual } from "@kubewright/merge/shared";
import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import type { Write } from "./write.js";

/** Advice about other ways to write the object, which a server has no reason to give. */
const OFFLINE_ADVICE = /^(?:apply\/(?!repeated-key)|update\/|metadata\/generated-name$|resource-claim\/admin-access$)/;

const isError = ({ severity }: CheckIssue): boolean => severity === "error";

/** Warnings go to the writer. */
export async function errorsOf(
  server: Server,
  write: Write,
  object: ApiObject,
  before?: ApiObject,
): Promise<CheckIssue[]> {
  const { kind } = write.resource;
  const subresource = write.subresource === "status" ? write.subresource : undefined;
  const { issues } = await server.checker.check(object, { kind, before, subresource });
  for (const issue of issues) {
    if (!isError(issue) && !OFFLINE_ADVICE.test(issue.code)) write.warnings.push(describeIssue(issue));
  }
  if (!subresource || !before || isEqual(object.metadata, before.metadata)) return issues.filter(isError);
  // The rules for a status leave out the metadata that may change with it.
  const whole = await server.checker.check({ ...before, metadata: object.metadata }, { kind, before });
  return [...whole.issues.filter(({ path }) => path[0] === "metadata"), ...issues].filter(isError);
}

function hasNull(value: unknown): boolean {
  return value === null || (typeof value === "object" && Object.values(value).some(hasNull));
}

/** A decoder drops the nulls in a custom resource, but what an apply has merged meets no decoder. */
export async function mergedNullErrors(server: Server, write: Write, merged: ApiObject): Promise<CheckIssue[]> {
  const { resource, subresource } = write;
  if (!resource.definition || !hasNull(merged)) return [];
  const options = { kind: resource.kind, operation: "apply", subresource } as const;
  return (await server.checker.check(merged, options)).issues.filter(({ code }) => code === "apply/null");
}
