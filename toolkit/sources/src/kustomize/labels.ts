/** Labels are added as they are, not as unknown values, so that a selector is still held against its template. */
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { fieldsAt, listAt, textAt } from "../values.js";

const TEMPLATE = "spec/template/metadata/labels";
const SELECTORS: Readonly<Record<string, string>> = {
  DaemonSet: "spec/selector/matchLabels",
  Deployment: "spec/selector/matchLabels",
  ReplicaSet: "spec/selector/matchLabels",
  ReplicationController: "spec/selector",
  StatefulSet: "spec/selector/matchLabels",
};

/** The steps of a field spec's path, if the spec is for this kind. */
export function stepsOfSpec(spec: unknown, kind: unknown): string[] | undefined {
  if ((textAt(spec, "kind") ?? kind) !== kind) return undefined;
  const steps = textAt(spec, "path")?.split(/(?<!\\)\//);
  return steps?.map((step) => step.replaceAll("\\/", "/").replace(/\[\]$/, ""));
}

function withPairs(value: unknown, [step, ...rest]: readonly string[], pairs: Fields, create: boolean): unknown {
  const holder = value ?? (create ? {} : value);
  if (!isObject(holder)) return value;
  if (step === undefined) return { ...holder, ...pairs };
  const member = withPairs(valueAt(holder, [step]), rest, pairs, create);
  return member === undefined ? value : { ...holder, [step]: member };
}

interface Labelling {
  readonly pairs: Fields;
  readonly specs: readonly unknown[];
}

function labellingsOf(fields: Fields, kind: string, configured: readonly unknown[]): Labelling[] {
  const selector = Object.hasOwn(SELECTORS, kind) ? SELECTORS[kind] : undefined;
  const specs = (...paths: string[]) => paths.map((path) => ({ path, create: true }));
  const templates = specs("metadata/labels", ...(selector ? [TEMPLATE] : []));
  const everywhere = [...templates, ...(selector ? specs(selector) : []), ...configured];
  return [
    { pairs: fieldsAt(fields, "commonLabels"), specs: everywhere },
    { pairs: fieldsAt(fields, "labels"), specs: listAt(fields, "fieldSpecs") },
    ...listAt(fields, "labels").map((entry) => {
      const { includeSelectors, includeTemplates } = fieldsAt(entry);
      const usual = includeSelectors ? everywhere : includeTemplates ? templates : specs("metadata/labels");
      return { pairs: fieldsAt(entry, "pairs"), specs: [...usual, ...listAt(entry, "fields")] };
    }),
  ];
}

/** @param configured the field specs that `configurations` adds to `commonLabels` */
export function withLabels(object: Fields, instructions: readonly Fields[], configured: readonly unknown[]): Fields {
  const labellings = instructions
    .flatMap((fields) => labellingsOf(fields, String(object.kind), configured))
    .filter(({ pairs }) => Object.keys(pairs).length > 0)
    // Overlays may give one label several values. The widest goes last, which keeps selector and template alike.
    .sort((a, b) => a.specs.length - b.specs.length);
  let labelled: unknown = object;
  for (const { pairs, specs } of labellings) {
    for (const spec of specs) {
      const steps = stepsOfSpec(spec, object.kind);
      if (steps) labelled = withPairs(labelled, steps, pairs, valueAt(spec, ["create"]) === true);
    }
  }
  return labelled as Fields;
}
