/** From a request's body to an object with its defaults. */
import { type DefaultsOptions, describeIssue, type Issue, isValidationError, quote } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type ApiObject, withMetadata } from "../object.js";
import type { Server } from "../server.js";
import { StatusError } from "../status.js";
import type { Write } from "./write.js";

export type Unreadable = (problem: string) => StatusError;

export const badRequest: Unreadable = (problem) => new StatusError(400, problem);

/** Clients find an unknown field by these words, and tell an unreadable body by "cannot be handled as a". */
function describe(issue: Issue): string {
  return issue.reason === "FieldValueForbidden"
    ? `unknown field ${quote(issue.field)}: ${issue.message}`
    : describeIssue(issue);
}

/** A new copy of the object at a stage of its write. */
export function atStage(server: Server, { resource }: Write, object: object, options: DefaultsOptions): ApiObject {
  const staged = resource.kind.withDefaults(object, {
    ...server.kindOptions,
    // By this stage, whatever decoding let pass is the verdict's to refuse.
    dropUnknown: options.stage === "stored",
    ...options,
  });
  if (resource.takesStatus && options.stage === "stored")
    Object.assign(staged, { status: (object as ApiObject).status ?? {} });
  resource.defaults?.(staged as never, server);
  return staged as ApiObject;
}

export function checkType(
  { resource: { kind } }: Write,
  body: unknown,
  isRequired: boolean,
  unreadable: Unreadable = badRequest,
): void {
  if (!isObject(body)) throw unreadable("the body must be an object");
  for (const key of ["apiVersion", "kind"] as const) {
    if (body[key] === kind[key] || (!isRequired && !body[key])) continue;
    throw unreadable(`${key} must be ${quote(kind[key])}, as the URL says`);
  }
}

export function decode(server: Server, write: Write, body: unknown, unreadable: Unreadable = badRequest): ApiObject {
  checkType(write, body, write.resource.definition !== undefined, unreadable);
  const { apiVersion, kind } = write.resource.kind;
  const typed = { ...(body as object), apiVersion, kind };
  const attempt = (dropUnknown: boolean) => {
    try {
      return atStage(server, write, typed, { stage: "decoded", dropUnknown });
    } catch (error) {
      if (!isValidationError(error)) throw error;
      return error.issues.filter(({ severity }) => severity === "error");
    }
  };
  const strict = attempt(false);
  const object = Array.isArray(strict) && write.fieldValidation !== "Strict" ? attempt(true) : strict;
  if (Array.isArray(object))
    throw unreadable(`the body cannot be handled as a ${kind}: ${object.map(describe).join("; ")}`);
  if (Array.isArray(strict) && write.fieldValidation === "Warn") write.warnings.push(...strict.map(describe));
  return object;
}

/** The object in the request's namespace. It may not contradict its URL. */
export function addressed(write: Write, object: ApiObject): ApiObject {
  const { name, namespace = write.namespace } = object.metadata;
  if (write.namespace && namespace !== write.namespace) {
    throw badRequest(`metadata.namespace must be ${quote(write.namespace)}, as the URL says`);
  }
  if (write.name && name !== write.name)
    throw badRequest(`metadata.name must be ${quote(write.name)}, as the URL says`);
  return withMetadata(object, { namespace: write.namespace || undefined });
}
