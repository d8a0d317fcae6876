/** The patches that a kustomization applies, from files and from its own text. */
import { groupOf, type Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { type DocumentValue, linesOf, type ManifestEntry, parseManifests, readValue } from "@kubewright/manifests";
import { entriesOfFile } from "../files.js";
import { listAt, nameOf, textAt } from "../values.js";
import type { Instructions } from "./kustomization.js";
import { isInline } from "./references.js";

/** A strategic merge patch if its value is an object, and a JSON patch if it is a list. */
export interface Patch extends DocumentValue {
  readonly file: string;
  readonly isInline: boolean;
  /** Without one, a patch is for the object that it names. */
  readonly target: Fields | undefined;
}

export function patchesOf(instructions: Instructions): Patch[] {
  const { fields, references } = instructions;
  const places: Path[] = [
    ...["patchesStrategicMerge", "paths", "patches", "patchesJson6902"].flatMap((key) =>
      listAt(fields, key).map((_, index) => [key, index]),
    ),
    [],
  ];
  return places.flatMap((place): Patch[] => {
    const holder = valueAt(fields, place);
    const given = valueAt(holder, ["target"]);
    const target = isObject(given) ? given : undefined;
    const filePath = String(isObject(holder) ? [...place, "path"] : place);
    const file = references.find(({ path }) => String(path) === filePath)?.file;
    if (file !== undefined)
      return valuesOf(entriesOfFile(file)).map((one) => ({ ...one, file, isInline: false, target }));
    const textPath = isObject(holder) ? [...place, "patch"] : place;
    return inlineValues(instructions, textPath).map((one) => ({
      ...one,
      file: instructions.file,
      isInline: true,
      target,
    }));
  });
}

function valuesOf(entries: readonly ManifestEntry[]): DocumentValue[] {
  return entries.flatMap((entry) => {
    if (entry.error) return readValue(entry.document) ?? [];
    return { value: entry.object, document: entry.document, locate: (path, part) => entry.locate(path, part) };
  });
}

function inlineValues({ fields, manifest, at }: Instructions, path: Path): DocumentValue[] {
  const text = textAt(fields, ...path);
  if (text === undefined || (path.at(-1) !== "patch" && !isInline(text))) return [];
  const { document } = manifest;
  const start = manifest.locate([...at, ...path]);
  const [header = "", ...below] = linesOf(document.text).slice(start.line - document.line);
  const values = valuesOf(parseManifests(text));
  if (header[start.column - 1] !== "|") return values.map(({ value }) => ({ value, document, locate: () => start }));
  // A literal block keeps its lines, so a place in it is a place in the file, less the block's indentation.
  const indent = below.find((line) => line.trim() !== "")?.search(/\S/) ?? 0;
  return values.map(({ value, locate }) => ({
    value,
    document,
    locate(path, part) {
      const { line, column } = locate(path, part);
      return { line: start.line + line, column: column + indent };
    },
  }));
}

/** A selector's fields are regular expressions. None is run: its literal start rules out what cannot match. */
function mayMatch(pattern: string | undefined, text: string): boolean {
  if (pattern === undefined || pattern === text) return true;
  if (/^[\w.:|-]*$/.test(pattern)) return pattern.split("|").includes(text);
  return pattern.includes("|") || text.startsWith(/^\^?((?:[\w:-](?![*?{]))*)/.exec(pattern)?.[1] ?? "");
}

/**
 * Whether a selector may pick an object. Labels and namespaces may change on the way, so they rule nothing out.
 * @param isRenamed the object may have gained a prefix or a suffix by then
 */
export function maySelect(selector: unknown, object: Fields, isRenamed: boolean): boolean {
  const name = textAt(selector, "name");
  return (
    mayMatch(textAt(selector, "kind"), String(object.kind)) &&
    mayMatch(textAt(selector, "group"), groupOf(String(object.apiVersion))) &&
    (mayMatch(name, nameOf(object)) || (isRenamed && (name ?? "").includes(nameOf(object))))
  );
}

export function mayPatch({ target, value }: Patch, object: Fields, isRenamed: boolean): boolean {
  if (target) return maySelect(target, object, isRenamed);
  return isObject(value) && maySelect({ kind: value.kind ?? "none", name: nameOf(value) }, object, isRenamed);
}

/** The steps of a JSON pointer. */
export function stepsOf(pointer: string): string[] {
  return pointer
    .replace(/^\//, "")
    .split("/")
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
