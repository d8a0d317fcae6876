/** What the server does with a custom resource after defaults, in its order. */
import type { Behaviour, IssueReason, KubernetesObject, Place } from "@kubewright/core-utils";
import { issuesSoFar, warn, withCode } from "@kubewright/core-utils/rules";
import { effectiveName, withObjectMeta } from "@kubewright/meta-v1/shared";
import { applyDefaults } from "./defaults.js";
import type { CustomVersion } from "./definition.js";
import { checkEmbeddedResources } from "./rules/embedded.js";
import { checkScale } from "./rules/scale.js";
import { checkUniqueItems } from "./rules/unique-items.js";
import { checkValue } from "./rules/values.js";
import { eachValueWhere } from "./rules/walk.js";
import { asResource, hasRules, propertyOf, type Schema } from "./schema.js";

/** The evaluator of `x-kubernetes-validations`, which `@kubewright/crd/cel` exports as `cel`. */
export interface Cel {
  evaluateRules(schema: Schema, value: unknown, previous: unknown, at: Place, isDefault?: boolean): void;
}

type Resource = Partial<KubernetesObject> & { status?: unknown };

/** After one of these, a rule could meet a value that its types or its cost do not allow for. */
const STOPS_RULES: ReadonlySet<IssueReason> = new Set<IssueReason>([
  "FieldValueNotSupported",
  "FieldValueRequired",
  "FieldValueTooLong",
  "FieldValueTooMany",
  "FieldValueTypeInvalid",
]);

const eachWithRules = eachValueWhere((schema) => Boolean(schema["x-kubernetes-validations"]?.length));

const noEvaluator: Cel = {
  evaluateRules: (root, value, _previous, top) =>
    eachWithRules(root, value, top, (schema, _value, at) => {
      for (const { rule } of schema["x-kubernetes-validations"] ?? []) {
        warn(
          at,
          "custom-resource/no-evaluator",
          `the rule "${rule}" was not checked: the kind was defined without \`cel\` from @kubewright/crd/cel`,
        );
      }
    }),
};

export function customBehaviour(
  version: Omit<CustomVersion, "served">,
  cel: Cel = noEvaluator,
): Behaviour<KubernetesObject> {
  const { apiVersion, kind, namespaced, deprecation, schema, scale, hasStatus } = version;
  const statusSchema = propertyOf(schema, "status");
  const statusOnly: Schema = { properties: statusSchema && { status: statusSchema } };

  function checkRules(object: Resource, previous: Resource | undefined, top: Place): void {
    if (
      !hasRules(schema) ||
      issuesSoFar(top).some(({ severity, reason }) => severity === "error" && STOPS_RULES.has(reason))
    ) {
      return;
    }
    cel.evaluateRules(asResource(schema), object, previous, top);
  }

  /** Adds what the server knows by now, and the caller may have left out. */
  function complete(object: Resource, top: Place): void {
    top.separately(() => Object.assign(object, { apiVersion, kind }));
    top.separately(() => {
      if (object.metadata?.generateName) object.metadata.name = effectiveName(object.metadata);
    });
  }

  function check(object: Resource, previous: Resource | undefined, top: Place): void {
    if (deprecation)
      warn(top.field("apiVersion"), "custom-resource/deprecated-version", deprecation, "FieldValueNotSupported");
    complete(object, top);
    if (previous) complete(previous, top);
    checkValue(schema, object, previous, top);
    if (scale) checkScale(scale, object, top);
    checkEmbeddedResources(schema, object, top);
    checkUniqueItems(schema, object, previous, top);
    checkRules(object, previous, top);
  }

  function checkStatus(object: Resource, previous: Resource, top: Place): void {
    complete(object, top);
    complete(previous, top);
    if (statusSchema && object.status !== undefined) {
      checkValue(statusSchema, object.status, previous.status, top.field("status"));
      checkUniqueItems(statusSchema, object.status, previous.status, top.field("status"));
    }
    if (scale) checkScale(scale, { status: object.status }, top);
    checkRules(object, previous, top);
  }

  return withObjectMeta<KubernetesObject>(
    {
      anyFinalizers: true,
      setsGeneration: true,
      laxMetadataOnUpdate: true,
      // The server drops the status of a new object and validates it, and only then gives the status its default.
      prepare(object: Resource, _release, previous) {
        if (hasStatus && !previous) applyDefaults(object, statusOnly);
      },
      create(object: Resource, top) {
        if (hasStatus) delete object.status;
        check(object, undefined, top);
      },
      // An update meets the same schema as a create, so its faults have the same code.
      update: (object, previous, top) => withCode(top, "object/rule", () => check(object, previous, top)),
      statusUpdate: (object, previous, top) => withCode(top, "object/rule", () => checkStatus(object, previous, top)),
    },
    { namespaced },
  );
}
