/** From Kustomize's output back to the base, patch or kustomization that set a field. */
import { isDeepStrictEqual } from "node:util";
import type { Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { type Manifest, parseManifests, spanAt } from "@kubewright/manifests";
import { entriesOfFile, shownPath } from "../files.js";
import type { Location, Origin } from "../inputs/input.js";
import { renames } from "../kustomize/completion.js";
import type { Kustomization, Written } from "../kustomize/kustomization.js";
import { mayPatch, type Patch, stepsOf } from "../kustomize/patches.js";
import { isManifest } from "../source.js";
import { listAt, nameOf, remembered, scalarsOf, textAt } from "../values.js";

export const ORIGIN_ANNOTATION = "config.kubernetes.io/origin";

/** The file in an object's origin annotation, from the folder that was built. None for a remote base. */
export function annotatedFileOf(object: Fields): string | undefined {
  const origin = parseManifests(textAt(object, "metadata", "annotations", ORIGIN_ANNOTATION) ?? "")[0]?.object;
  return origin?.repo ? undefined : (textAt(origin, "path") ?? textAt(origin, "configuredIn"));
}

/** The object in a file that a built one came from. It may have gained a prefix, a suffix or a hash. */
export function writtenIn(
  file: string,
  object: Fields,
  read: Map<string, Manifest[]> = new Map(),
): Written | undefined {
  const manifests = remembered(read, file, () => entriesOfFile(file).filter(isManifest));
  const namespaceOf = (one: Fields) => textAt(one, "metadata", "namespace");
  const likeness = ({ object: other }: Manifest): number =>
    (other.kind === object.kind ? 10_000 : 0) +
    (nameOf(object).includes(nameOf(other)) ? 2 * nameOf(other).length : 0) +
    Number(namespaceOf(other) === namespaceOf(object));
  const [manifest] = manifests.toSorted((a, b) => likeness(b) - likeness(a));
  return manifest && { file, manifest };
}

/** How much of a field's path something has, and where. */
interface Lead {
  readonly text: Pick<Patch, "file" | "document" | "locate">;
  readonly path: Path;
  readonly depth: number;
  readonly value: unknown;
}

const ITEM_KEYS = ["mountPath", "devicePath", "name", "containerPort", "port", "topologyKey", "ip", "key"];

/** Merging reorders lists, so an item is found by its content or its key, and by its place only as a last resort. */
function indexOfItem(items: readonly unknown[], built: readonly unknown[], index: number): number {
  const item = built[index];
  const keys = ITEM_KEYS.filter((key) => valueAt(item, [key]) !== undefined);
  const tests = [
    (other: unknown) => isDeepStrictEqual(other, item),
    ...keys.slice(0, 1).map((key) => (other: unknown) => valueAt(other, [key]) === valueAt(item, [key])),
  ];
  for (const test of tests) {
    const found = test(items[index]) ? index : items.findIndex(test);
    if (found >= 0) return found;
  }
  const isKeyed = keys.some((key) => built.some((one) => valueAt(one, [key]) === valueAt(items[index], [key])));
  return items.length === built.length && !isKeyed ? index : -1;
}

function follow(written: unknown, built: unknown, path: Path): { path: Path; value: unknown } {
  const [step, ...rest] = path;
  if (step === undefined) return { path, value: written };
  const own = Array.isArray(written) && Array.isArray(built) ? indexOfItem(written, built, Number(step)) : step;
  if (valueAt(written, [own]) === undefined) return { path: [], value: written };
  const below = follow(valueAt(written, [own]), valueAt(built, [step]), rest);
  return { path: [own, ...below.path], value: below.value };
}

function leadsIn(text: Lead["text"], written: unknown, built: Fields, path: Path): Lead[] {
  if (isObject(written)) {
    const found = follow(written, built, path);
    return [{ text, ...found, depth: found.path.length }];
  }
  return listAt(written)
    .flatMap((operation, index) => {
      const steps = stepsOf(textAt(operation, "path") ?? "");
      const value = valueAt(operation, ["value"]);
      const target = valueAt(built, path.slice(0, steps.length));
      const isSame = (step: string, depth: number): boolean =>
        depth >= path.length ||
        step === String(path[depth]) ||
        (typeof path[depth] === "number" && depth === steps.length - 1 && isDeepStrictEqual(value, target));
      if (!steps.every(isSame) || textAt(operation, "op") === "test") return [];
      if (value === undefined || steps.length > path.length) {
        return { text, path: [index, "path"], depth: Math.min(steps.length, path.length), value };
      }
      const found = follow(value, target, path.slice(steps.length));
      return {
        text,
        path: [index, "value", ...found.path],
        depth: steps.length + found.path.length,
        value: found.value,
      };
    })
    .reverse();
}

/** The fields of a kustomization that set a field of this name. */
const SETTERS: readonly [field: RegExp, setter: RegExp][] = [
  [/namespace$|^metadata\.name$/, /^(?:namespace|targetNamespace)$/],
  [/[nN]ame$/, /^name(?:Prefix|Suffix)$/],
  [/labels|selector/i, /^(?:commonLabels|labels|commonMetadata)$/],
  [/annotations/, /^(?:commonAnnotations|commonMetadata)$/],
  [/image$/, /^images$/],
  [/replicas$/, /^replicas$/],
];

function leadInKustomization({ instructions: [own] }: Kustomization, built: Fields, path: Path): Lead[] {
  const value = valueAt(built, path);
  if (!own || value === undefined || typeof value === "object") return [];
  const { file, manifest, at } = own;
  const setters = SETTERS.filter(([field]) => field.test(path.join("."))).map(([, setter]) => setter);
  return [...scalarsOf(valueAt(manifest.object, at))].flatMap(([scalar, place]) => {
    const top = String(place[0]);
    if (!setters.some((setter) => setter.test(top))) return [];
    const isPart = /^name[PS]/.test(top) || /^(?:new|digest)/.test(String(place.at(-1)));
    const isPair = /abels|Annotations|Metadata/.test(top);
    const sets = isPart ? String(value).includes(String(scalar)) : String(scalar) === String(value);
    if (!sets || (isPair && place.at(-1) !== path.at(-1))) return [];
    return { text: textOf({ file, manifest }), path: [...at, ...place], depth: path.length, value };
  });
}

function textOf({ file, manifest }: Written): Lead["text"] {
  return { file, document: manifest.document, locate: (path, part) => manifest.locate(path, part) };
}

function locationOf({ text, path }: Pick<Lead, "text" | "path">, part: "key" | "value"): Location {
  return { file: shownPath(text.file), document: text.document, span: spanAt(text.document, text.locate(path, part)) };
}

/** The entry of the generator that made an object, when its origin is a kustomization. */
function generatorPath({ manifest }: Written, built: Fields): Path | undefined {
  const key = built.kind === "Secret" ? "secretGenerator" : "configMapGenerator";
  const index = listAt(manifest.object, key).findLastIndex((one) => nameOf(built).includes(textAt(one, "name") ?? ""));
  return index < 0 ? undefined : [key, index];
}

/** @param acting the kustomizations of the build, in the order in which they act */
export function originInBuild(base: Written, built: Fields, acting: readonly Kustomization[]): Origin {
  const text = textOf(base);
  const generator = generatorPath(base, built);
  const original = generator ? built : base.manifest.object;

  function leadTo(path: Path): Pick<Lead, "text" | "path"> {
    const isRenamed = renames(acting);
    const patches = acting.flatMap((one) => one.patches).filter((patch) => mayPatch(patch, original, isRenamed));
    const value = valueAt(built, path);
    const inBase = generator
      ? [{ text, path: generator, depth: 0, value: undefined }]
      : leadsIn(text, original, built, path);
    // A patch's own name only picks its object.
    const patching = String(path) === "metadata,name" ? patches.filter((patch) => !isObject(patch.value)) : patches;
    const inPatches = patching.toReversed().flatMap((patch) => leadsIn(patch, patch.value, built, path));
    const isExact = (lead: Lead): boolean =>
      lead.depth === path.length && isDeepStrictEqual(lead.value ?? undefined, value);
    const exact = [...inPatches, ...inBase].find(isExact);
    if (exact) return exact;
    const setter = acting.toReversed().flatMap((one) => leadInKustomization(one, built, path))[0];
    // An affix is at fault only if it is no fit part of a name itself.
    const isInnocent = /^name[PS]/.test(String(setter?.path.at(-1))) && /[^a-z\d.-]/.test(nameOf(original));
    if (setter && !isInnocent) return setter;
    const isScalar = (lead: Lead) => lead.depth === path.length && typeof lead.value !== "object";
    return (
      inPatches.find(isScalar) ??
      [...inBase, ...inPatches].reduce((best, lead) => (lead.depth > best.depth ? lead : best))
    );
  }

  return {
    start: locationOf({ text, path: generator ?? [] }, "key"),
    locate: (path, part) => locationOf(leadTo(path), part),
  };
}
