/** What kustomizations will complete or replace in an object. Nothing is built: those fields just become unknown. */
import type { Shape } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { readValue } from "@kubewright/manifests";
import { entriesOfFile } from "../files.js";
import { fieldsAt, listAt, nameOf, textAt, textsAt } from "../values.js";
import type { KustomizeGraph } from "./graph.js";
import type { Kustomization } from "./kustomization.js";
import { stepsOfSpec, withLabels } from "./labels.js";
import { mayPatch, maySelect, type Patch, stepsOf } from "./patches.js";
import { filledFrom, unknownAt, unknownWhere } from "./unknown-fields.js";

const NAMESPACE_FIELDS: readonly Fields[] = [
  { path: "metadata/namespace" },
  { kind: "Namespace", path: "metadata/name", create: true },
  { kind: "APIService", path: "spec/service/namespace", create: true },
  { kind: "CustomResourceDefinition", path: "spec/conversion/webhook/clientConfig/service/namespace" },
  { kind: "MutatingWebhookConfiguration", path: "webhooks/clientConfig/service/namespace" },
  { kind: "ValidatingWebhookConfiguration", path: "webhooks/clientConfig/service/namespace" },
];

const configurations = new WeakMap<Kustomization, unknown[]>();

/** The content of the files under `configurations` and `replacements`. */
function configurationsOf(kustomization: Kustomization): unknown[] {
  const values =
    configurations.get(kustomization) ??
    kustomization.references
      .filter(({ path }) => path[0] === "configurations" || path[0] === "replacements")
      .flatMap(({ file }) => entriesOfFile(file).flatMap(({ document }) => readValue(document)?.value ?? []));
  configurations.set(kustomization, values);
  return values;
}

function instructionsOf(kustomizations: readonly Kustomization[]): Fields[] {
  return kustomizations.flatMap(({ instructions }) => instructions.map(({ fields }) => fields));
}

export function renames(kustomizations: readonly Kustomization[]): boolean {
  return instructionsOf(kustomizations).some((one) => one.namePrefix ?? one.nameSuffix ?? one.prefix ?? one.suffix);
}

/** The fields of an object, or of a patch to it, that `replacements` fill in. */
export function withoutReplaced(
  object: Fields,
  shape: Shape | undefined,
  acting: readonly Kustomization[],
  create: boolean,
  named: Fields = object,
): Fields {
  const replacements = [
    ...instructionsOf(acting).flatMap((fields) => listAt(fields, "replacements")),
    ...acting.flatMap(configurationsOf),
  ];
  const isRenamed = renames(acting);
  let result: unknown = object;
  for (const target of replacements.flatMap((replacement) => listAt(replacement, "targets"))) {
    if (!maySelect(fieldsAt(target, "select"), named, isRenamed)) continue;
    const paths = textsAt(target, "fieldPaths");
    for (const path of paths.length > 0 ? paths : ["metadata.name"]) {
      // Brackets hold a key with dots, or pick an item as `[name=value]`.
      const steps = (path.match(/\[[^\]]*\]|(?:\\\.|[^.[])+/g) ?? []).map((step) =>
        step.includes("=") ? step : step.replace(/^\[|\]$|\\/g, ""),
      );
      result = unknownAt(result, shape, steps, create && valueAt(target, ["options", "create"]) === true);
    }
  }
  return isObject(result) ? result : object;
}

function withoutPatched(object: unknown, shape: Shape | undefined, { value }: Patch): unknown {
  if (isObject(value)) {
    const { apiVersion: _, kind: __, metadata, $patch, ...changes } = value;
    const { name: ___, namespace: ____, ...otherMetadata } = fieldsAt(metadata);
    // An overlay that drops the object leaves it as it is for the others.
    return $patch === "delete" ? object : unknownWhere(object, shape, { ...changes, metadata: otherMetadata });
  }
  return listAt(value).reduce((result, operation) => {
    const op = textAt(operation, "op");
    const steps = stepsOf(textAt(operation, "path") ?? "");
    if (op === "test") return result;
    const isInsertion = op !== "remove" && op !== "replace" && Array.isArray(valueAt(result, steps.slice(0, -1)));
    const changed = unknownAt(result, shape, isInsertion ? steps.with(-1, "-") : steps);
    return op === "move" ? unknownAt(changed, shape, stepsOf(textAt(operation, "from") ?? "")) : changed;
  }, object);
}

/**
 * A value stays known if the build with the fewest patches ships it, whatever other overlays put in its place.
 * What is absent is unknown if any patch gives it.
 */
function withoutAnyPatched(
  object: unknown,
  shape: Shape | undefined,
  patches: readonly Patch[],
  builds: readonly Kustomization[][],
): unknown {
  const after = (some: readonly Patch[]): unknown =>
    some.reduce((result, patch) => withoutPatched(result, shape, patch), object);
  const fewest = builds
    .map((build) => patches.filter((patch) => build.some((one) => one.patches.includes(patch))))
    .reduce<readonly Patch[]>((least, own) => (own.length < least.length ? own : least), patches);
  return filledFrom(after(fewest), after(patches));
}

function namespaceFields(object: Fields, configured: readonly unknown[]): [steps: string[], create: boolean][] {
  const specs = [...NAMESPACE_FIELDS, ...configured].flatMap((spec): [string[], boolean][] => {
    const steps = stepsOfSpec(spec, object.kind);
    if (!steps) return [];
    // A webhook's service gets its namespace, but a webhook with a URL gets no service.
    const services = listAt(object, "webhooks").flatMap((hook, index) =>
      steps[0] === "webhooks" && valueAt(hook, ["clientConfig", "service"])
        ? [steps.toSpliced(1, 0, String(index))]
        : [],
    );
    return services.length > 0 ? services.map((one) => [one, true]) : [[steps, valueAt(spec, ["create"]) === true]];
  });
  const subjects = listAt(object, "subjects").flatMap((subject, index): [string[], boolean][] =>
    textAt(subject, "kind") === "ServiceAccount" ? [[["subjects", String(index), "namespace"], true]] : [],
  );
  return [...specs, ...subjects];
}

/** A base's object, with what the kustomizations above its file set in it unknown. */
export function completed(object: Fields, shape: Shape | undefined, graph: KustomizeGraph, file: string): Fields {
  const acting = graph.actingOn(file);
  const configuring = [...new Set(acting.flatMap((one) => graph.below(one)))];
  const instructions = instructionsOf(acting);
  const configured = (key: string) => configuring.flatMap(configurationsOf).flatMap((one) => listAt(one, key));
  const isRenamed = renames(acting);
  let result: unknown = withLabels(object, instructions, configured("commonLabels"));
  const mark = (steps: readonly string[], create = true): void => {
    result = unknownAt(result, shape, steps, create);
  };

  const patches = acting.flatMap((one) => one.patches).filter((patch) => mayPatch(patch, object, isRenamed));
  if (patches.length > 0) result = withoutAnyPatched(result, shape, patches, graph.buildsOf(file));
  if (instructions.some(({ kind, namespace }) => namespace || kind === "NamespaceTransformer")) {
    const specs = instructions.flatMap((one) => (one.kind === "NamespaceTransformer" ? listAt(one, "fieldSpecs") : []));
    for (const [steps, create] of namespaceFields(object, [...configured("namespace"), ...specs])) mark(steps, create);
  }
  // An affix can mend only the ends of a name.
  if (isRenamed && /^[-.\d]|[-.]$/.test(nameOf(object))) mark(["metadata", "name"]);
  for (const fields of instructions) {
    const counts = [...listAt(fields, "replicas"), fields.replica];
    if (counts.some((count) => textAt(count, "name") === nameOf(object))) mark(["spec", "replicas"], false);
    for (const key of Object.keys(fieldsAt(fields, "commonAnnotations"))) mark(["metadata", "annotations", key]);
  }
  const { apiVersion, kind } = object;
  return { ...withoutReplaced(isObject(result) ? result : object, shape, acting, true, object), apiVersion, kind };
}
