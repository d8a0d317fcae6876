import { type Fields, isObject, valueAt } from "../data.js";
import { encode, tidy } from "../decode/encode.js";
import { type Issue, inListItem, quote, ValidationError } from "../issue.js";
import type { KindList, KubernetesObject } from "../types.js";
import { schemaWithRules } from "../zod/with-rules.js";
import { checkAtomicValues } from "./atomic-values.js";
import type { Kind, KindDefinition, ReleaseOptions, ValidationResult } from "./kind.js";
import { withOrigin } from "./origin.js";
import { excuseStoredFaults } from "./stored-faults.js";
import { type Definition, type Outcome, type Request, runValidation } from "./validation.js";

/** Joins a shape to its defaults and rules. Built-in and custom kinds are both made this way. */
export function defineKind<T extends KubernetesObject>(typed: KindDefinition<T>): Kind<T> {
  const definition = typed as unknown as Definition;
  const { apiVersion, kind, plural, namespaced, verbs, subresources, releases, shape, behaviour } = typed;
  let schema: Kind<T>["schema"] | undefined;

  const is = (input: unknown): input is T => isObject(input) && input.apiVersion === apiVersion && input.kind === kind;

  const withTypeMeta = (object: unknown): T => {
    const { apiVersion: _apiVersion, kind: _kind, ...rest } = object as Fields;
    return { apiVersion, kind, ...rest } as T;
  };

  const outcome = (input: unknown, request: Request): Outcome => {
    const { run, sawNull } = runValidation(definition, input, request);
    if (run.partial && !request.replaces) checkAtomicValues(definition, input, run, request.options);
    return { run, sawNull };
  };

  const verdict = (input: unknown, request: Request): ValidationResult<T> => {
    const { run, sawNull } = outcome(input, request);
    const issues = request.replaces ? excuseStoredFaults(definition, run, request) : run.finish();
    if (run.errors > 0 && issues.some((issue) => issue.severity === "error")) return { valid: false, issues };
    return { valid: true, issues, value: is(input) && !sawNull ? input : withTypeMeta(tidy(shape, input)) };
  };

  const refusal = (input: unknown, issues: readonly Issue[]): ValidationError => {
    const name = valueAt(input, ["metadata", "name"]);
    return new ValidationError(typeof name === "string" ? `${kind} ${quote(name)}` : kind, issues);
  };

  const make = (input: unknown, options: ReleaseOptions | undefined, patch: boolean): T => {
    const { run } = outcome(input, { options: { ...options, partial: patch } });
    const issues = run.finish();
    const unnamed = patch && !valueAt(input, ["metadata", "name"]);
    if (unnamed || run.errors > 0) throw refusal(input, unnamed ? [missingName, ...issues] : issues);
    return withOrigin(withTypeMeta(tidy(shape, input)), { kind: self, patch });
  };

  const self: Kind<T> = {
    apiVersion,
    kind,
    plural,
    namespaced,
    verbs,
    subresources,
    releases,
    shape,
    secretFields: behaviour.secretFields ?? [],
    is,
    create: (input, options) => make(input, options, false) as never,
    patch: (input, options) => make(input, options, true) as never,
    validate: (input, options) => verdict(input, { options: options ?? {} }),
    validateUpdate: (before, after, options) => verdict(after, { options: options ?? {}, replaces: { before } }),

    list(items, options): KindList<T> {
      const issues: Issue[] = [];
      items.forEach((item, index) => {
        const { run } = runValidation(definition, item, { options: options ?? {} });
        if (run.errors > 0) issues.push(...run.finish().map((issue) => inListItem(issue, index)));
      });
      if (issues.length > 0) throw new ValidationError(`${kind}List`, issues);
      const copy = (item: unknown): T => withOrigin(withTypeMeta(tidy(shape, item)), { kind: self, patch: false });
      return { apiVersion, kind: `${kind}List`, items: items.map(copy) };
    },

    withDefaults(input, options) {
      const replaces = options?.before && { before: options.before };
      const { run } = runValidation(definition, input, { options: options ?? {}, replaces, defaultsOnly: true });
      if (run.errors > 0) throw refusal(input, run.finish());
      return withTypeMeta(encode(shape, run.root, run.release, options?.stage, options?.featureGates));
    },

    get schema() {
      schema ??= schemaWithRules({ shape, release: releases.newest, validate: self.validate }) as never;
      return schema;
    },
  };
  return self;
}

const missingName: Issue = {
  severity: "error",
  code: "object/rule",
  field: "metadata.name",
  reason: "FieldValueRequired",
  message: "is required: it says which object the patch is for",
  path: ["metadata", "name"],
};
