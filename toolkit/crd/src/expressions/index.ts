import { defineKind, type Issue, type ReleaseOptions } from "@kubewright/core-utils";
import { customStruct } from "@kubewright/core-utils/shapes";
import type { Cel } from "../custom-behaviour.js";
import { isObject } from "../json.js";
import { checkPolicy, checkWebhooks } from "./admission.js";
import { checkDefinition } from "./definitions.js";
import { checkSelectors, SELECTOR_PATHS } from "./devices.js";
import type { Found } from "./source.js";

export interface ExpressionOptions extends ReleaseOptions {
  /** What the kind's own `validate` found. None is repeated, and as in the server, no rule is compiled on a faulty schema. */
  readonly issues?: readonly Issue[] | undefined;
}

import type { KindInfo } from "@kubewright/core-utils";

/** The rest of a kind that is defined only to run one check, and that no server stores. */
const UNSTORED: Omit<KindInfo, "apiVersion" | "kind" | "shape"> = {
  plural: "",
  namespaced: false,
  verbs: [],
  subresources: [],
  releases: { newest: Infinity },
};

const ANY_OBJECT = customStruct("Object", "open", () => []);

/**
 * Compiles the CEL in a built-in object, as the server does before it stores one: a CustomResourceDefinition (whose
 * defaults meet their formats and rules), an admission policy, a webhook configuration, or a kind with device
 * selectors. Any other object has no issues.
 */
export async function checkExpressions(object: unknown, options: ExpressionOptions = {}): Promise<Issue[]> {
  const { apiVersion, kind } = isObject(object) ? object : ({} as Record<string, unknown>);
  if (typeof apiVersion !== "string" || typeof kind !== "string") return [];
  const { kubernetesVersion, issues: earlier = [] } = options;
  const isNew = (issue: Issue) =>
    !earlier.some(({ field, reason }) => field === issue.field && reason === issue.reason);

  const run = (check: (found: Found) => void): Issue[] => {
    const behaviour = { create: (value: unknown, at: Found["at"]) => check({ value, at }) };
    const checker = defineKind({ ...UNSTORED, apiVersion, kind, shape: ANY_OBJECT, behaviour });
    return checker.validate(object, { kubernetesVersion }).issues.filter(isNew);
  };

  switch (apiVersion.split("/", 1)[0]) {
    case "admissionregistration.k8s.io":
      return run(kind.endsWith("WebhookConfiguration") ? checkWebhooks : checkPolicy);
    case "resource.k8s.io":
      return Object.hasOwn(SELECTOR_PATHS, kind)
        ? run((found) => checkSelectors(found, SELECTOR_PATHS[kind] ?? []))
        : [];
    case "apiextensions.k8s.io": {
      let isDone = true;
      const runWith = (cel?: Cel) =>
        run((found) => {
          isDone = checkDefinition(found, earlier, cel);
        });
      const issues = runWith();
      return isDone ? issues : runWith((await import("../cel/index.js")).cel);
    }
    default:
      return [];
  }
}
