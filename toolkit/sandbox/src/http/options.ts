/** The options of a request, from its query or its body. */
import { byteLength } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { type Fault, invalid, StatusError } from "../status.js";
import type { DeleteOptions } from "../writes/delete.js";
import { ADMINISTRATOR, type Write } from "../writes/write.js";
import type { Call } from "./route.js";

const LONGEST_MANAGER = 128;

export function invalidOption(kind: string, field: string, reason: Fault["reason"], message: string): StatusError {
  return invalid({ group: "meta.k8s.io", kind }, [{ field, reason, message }]);
}

export function flag(query: URLSearchParams, name: string): boolean {
  return query.has(name) && !/^(?:0|false)$/i.test(query.get(name) ?? "");
}

export function wholeNumber(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text && !/^-?\d+$/.test(text)) throw new StatusError(400, `${name} must be a whole number`);
  return text ? Number(text) : undefined;
}

function isDryRun(kind: string, values: unknown): boolean {
  if (!Array.isArray(values)) return false;
  if (values.some((value) => value !== "All"))
    throw invalidOption(kind, "dryRun", "FieldValueNotSupported", "must be All");
  return values.length > 0;
}

/** `kind` names the options in a refusal, such as `CreateOptions`. */
export function writeOf(
  { server, request, query, resource, namespace, name, subresource, warnings }: Call,
  kind: string,
): Write {
  const fieldValidation = query.get("fieldValidation") || "Warn";
  if (fieldValidation !== "Strict" && fieldValidation !== "Warn" && fieldValidation !== "Ignore") {
    throw invalidOption(kind, "fieldValidation", "FieldValueNotSupported", "must be Strict, Warn or Ignore");
  }
  const named = query.get("fieldManager") ?? "";
  if (byteLength(named) > LONGEST_MANAGER) {
    throw invalidOption(kind, "fieldManager", "FieldValueTooLong", `must have at most ${LONGEST_MANAGER} bytes`);
  }
  if (/\p{C}/u.test(named)) throw invalidOption(kind, "fieldManager", "FieldValueInvalid", "must be printable");
  const fieldManager = named || request.headers["user-agent"]?.split("/")[0]?.slice(0, LONGEST_MANAGER) || "unknown";
  const dryRun = isDryRun(kind, query.getAll("dryRun"));
  return {
    resource,
    namespace,
    name,
    subresource,
    user: server.user ?? ADMINISTRATOR,
    fieldManager,
    fieldValidation,
    dryRun,
    warnings,
  };
}

/** Options in the body take the place of all those in the query. */
export function deleteOptionsOf(query: URLSearchParams, body: unknown): DeleteOptions & { readonly dryRun: boolean } {
  const kind = "DeleteOptions";
  const given: Fields = isObject(body)
    ? body
    : {
        propagationPolicy: query.get("propagationPolicy"),
        gracePeriodSeconds: wholeNumber(query, "gracePeriodSeconds"),
        orphanDependents: query.has("orphanDependents") ? flag(query, "orphanDependents") : undefined,
        dryRun: query.getAll("dryRun"),
      };
  const policy = given.propagationPolicy ?? undefined;
  const orphans = given.orphanDependents ?? undefined;
  if (policy !== undefined && !["Foreground", "Background", "Orphan"].includes(policy as string)) {
    throw invalidOption(
      kind,
      "propagationPolicy",
      "FieldValueNotSupported",
      "must be Foreground, Background or Orphan",
    );
  }
  if (policy !== undefined && orphans !== undefined) {
    throw invalidOption(kind, "propagationPolicy", "FieldValueInvalid", "cannot be set beside orphanDependents");
  }
  const gracePeriodSeconds = given.gracePeriodSeconds ?? undefined;
  if (gracePeriodSeconds !== undefined && !Number.isSafeInteger(gracePeriodSeconds)) {
    throw new StatusError(400, "gracePeriodSeconds must be a whole number");
  }
  return {
    propagationPolicy: orphans === undefined ? (policy as string | undefined) : orphans ? "Orphan" : "Background",
    gracePeriodSeconds: gracePeriodSeconds as number | undefined,
    preconditions: isObject(given.preconditions) ? given.preconditions : undefined,
    dryRun: isDryRun(kind, given.dryRun),
  };
}
