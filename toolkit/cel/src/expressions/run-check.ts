import { defineKind, type Issue, type KindInfo, type ReleaseOptions } from "@kubewright/core-utils";
import { type Fields, withCode } from "@kubewright/core-utils/rules";
import { customStruct } from "@kubewright/core-utils/shapes";
import type { Found } from "./source.js";

export interface ExpressionOptions extends ReleaseOptions {
  /** What the kind's own `validate` found. None is repeated, and as in the server, no rule is compiled on a faulty schema. */
  readonly issues?: readonly Issue[] | undefined;
  /** In an update, the stored object. As in the server, the expressions that it already has are ratcheted. */
  readonly before?: unknown;
  /** Keeps the object's values, and so the text of its expressions, out of messages. */
  readonly hideValues?: boolean | undefined;
}

/** The rest of a kind that is defined only to run one check, and that no server stores. */
const UNSTORED: Omit<KindInfo, "apiVersion" | "kind" | "shape"> = {
  plural: "",
  namespaced: false,
  verbs: [],
  subresources: [],
  releases: { newest: Infinity },
};

const ANY_OBJECT = customStruct("Object", "open", () => []);

/** Runs a check as a rule on the whole object, and gives the issues that are not yet in `options.issues`. */
export function runCheck(
  object: Fields,
  options: ExpressionOptions,
  check: (found: Found, before: unknown) => void,
): Issue[] {
  const { kubernetesVersion, featureGates, hideValues, before, issues: earlier = [] } = options;
  const checker = defineKind({
    ...UNSTORED,
    apiVersion: String(object.apiVersion),
    kind: String(object.kind),
    shape: ANY_OBJECT,
    behaviour: {
      create: (value: unknown, at: Found["at"]) =>
        withCode(at, "object/cel", () => check({ value, at }, before ?? undefined)),
    },
  });
  const repeats = (issue: Issue, { field, reason, severity }: Issue) =>
    field === issue.field && reason === issue.reason && (severity === "error" || issue.severity !== "error");
  const { issues } = checker.validate(object, { kubernetesVersion, featureGates, hideValues });
  return issues.filter((issue) => !earlier.some((other) => repeats(issue, other)));
}
