import { checkExpressions as checkOtherKinds, type ExpressionOptions } from "@kubewright/cel/expressions";
import { runCheck } from "@kubewright/cel/shared/compiler";
import type { Issue } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { Cel } from "../custom-behaviour.js";
import { checkDefinition } from "./definitions.js";

export type { ExpressionOptions };

/**
 * Compiles the CEL in a built-in object, as the server does before it stores one: a CustomResourceDefinition (whose
 * defaults meet their formats and rules), an admission policy, a webhook configuration, or a kind with device
 * selectors. Any other object has no issues.
 */
export async function checkExpressions(object: unknown, options: ExpressionOptions = {}): Promise<Issue[]> {
  const isDefinition =
    isObject(object) &&
    typeof object.kind === "string" &&
    typeof object.apiVersion === "string" &&
    object.apiVersion.startsWith("apiextensions.k8s.io/");
  if (!isDefinition) return checkOtherKinds(object, options);
  let isDone = true;
  const runWith = (cel?: Cel) =>
    runCheck(object, options, (found, before) => {
      isDone = checkDefinition(found, before, options.issues ?? [], cel);
    });
  const issues = runWith();
  return isDone ? issues : runWith((await import("../cel/index.js")).cel);
}
