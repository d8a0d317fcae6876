import { featureGatesProblem, originOf, parseRelease, quote } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { errorAt, isError } from "./issues.js";
import { type Resolution, resolveKind } from "./kinds/resolve.js";
import { typeMetaIssues } from "./kinds/type-meta.js";
import type { Checker, CheckerOptions, CheckOptions, Operation, Verdict } from "./types.js";
import { writeIssues } from "./write.js";

const OPERATIONS: readonly Operation[] = ["create", "update", "apply", "deploy"];

/**
 * Makes a checker, which loads each kind when it first meets it.
 *
 * @example
 * const checker = await createChecker({ kubernetesVersion: "1.34", definitions: [crd] });
 * const { status, issues } = await checker.check(object, { operation: "apply", before });
 */
export async function createChecker(options: CheckerOptions = {}): Promise<Checker> {
  const { kubernetesVersion, featureGates } = options;
  const release = parseRelease(String(kubernetesVersion));
  if (kubernetesVersion !== undefined && release === undefined) {
    throw new RangeError(`kubernetesVersion must be a release such as "1.34", not ${quote(String(kubernetesVersion))}`);
  }
  const problem = featureGates !== undefined && featureGatesProblem(featureGates, release);
  if (problem) throw new RangeError(problem);
  const resolutions = new Map<string, Promise<Resolution>>();

  function resolve(object: Fields): Resolution | Promise<Resolution> {
    const { apiVersion, kind } = object;
    if (!apiVersion || !kind || typeof apiVersion !== "string" || typeof kind !== "string") {
      return { issues: typeMetaIssues(object) };
    }
    const key = `${apiVersion}\n${kind}`;
    let resolution = resolutions.get(key);
    if (!resolution) {
      resolution = resolveKind(apiVersion, kind, options);
      resolutions.set(key, resolution);
      // A lookup that failed, as one over a network may, is tried again.
      resolution.catch(() => resolutions.delete(key));
    }
    return resolution;
  }

  async function check(object: unknown, given: CheckOptions = {}): Promise<Verdict> {
    const operation = operationOf(given);
    if (!isObject(object)) {
      return {
        status: "invalid",
        issues: [errorAt("object/decode", [], "FieldValueTypeInvalid", "must be an object")],
      };
    }
    const origin = originOf(object);
    const found: Resolution = given.kind ? { kind: given.kind } : await resolve(object);
    const kind = found.kind ?? (!found.issues && origin?.kind.is(object) ? origin.kind : undefined);
    if (!kind) return { status: found.issues?.some(isError) ? "invalid" : "skipped", issues: found.issues ?? [] };

    const issues = await writeIssues({
      kind,
      object,
      operation,
      before: given.before ?? undefined,
      fieldManager: given.fieldManager,
      partial: given.partial ?? origin?.patch ?? false,
      subresource: given.subresource,
      options: {
        kubernetesVersion: kubernetesVersion ?? found.newestVersion,
        featureGates,
        hideValues: given.hideValues,
      },
    });
    return { status: issues.some(isError) ? "invalid" : "valid", issues };
  }

  return { check, findKind: async (apiVersion, kind) => (await resolve({ apiVersion, kind })).kind };
}

function operationOf({ before, operation = before ? "update" : "create" }: CheckOptions): Operation {
  if (!OPERATIONS.includes(operation)) {
    throw new TypeError(`operation must be one of ${OPERATIONS.join(", ")}, not ${quote(String(operation))}`);
  }
  if (before && operation === "create") throw new TypeError("A create has no `before`: use update or apply.");
  return operation;
}
