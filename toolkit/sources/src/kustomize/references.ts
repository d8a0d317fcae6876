/** The files and folders that a kustomization names. */
import { resolve } from "node:path";
import type { Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { isFile, isFolder, realPath } from "../files.js";
import { listAt } from "../values.js";
import { kustomizationFileIn } from "./file-names.js";

export type Use = "resource" | "component" | "patch" | "plugin" | "configuration" | "data";

export interface Reference {
  readonly use: Use;
  /** Where the kustomization names it. */
  readonly path: Path;
  readonly text: string;
  /** `bare-folder` is a folder without a kustomization. */
  readonly state: "file" | "kustomization" | "remote" | "missing" | "bare-folder";
  /** The real path of the file, or of the folder's kustomization. */
  readonly file: string;
}

/** A `*` stands for each item of a list. */
const PLACES: Readonly<Record<Use, readonly string[]>> = {
  resource: ["resources.*", "bases.*"],
  component: ["components.*"],
  // The last two are those of the built-in plugins.
  patch: ["patchesStrategicMerge.*", "patches.*", "patches.*.path", "patchesJson6902.*.path", "path", "paths.*"],
  plugin: ["transformers.*", "generators.*", "validators.*"],
  configuration: ["configurations.*", "replacements.*.path", "crds.*", "openapi.path"],
  data: [
    ...["configMapGenerator.*.", "secretGenerator.*.", ""].flatMap((at) => [`${at}files.*`, `${at}envs.*`, `${at}env`]),
    "helmCharts.*.valuesFile",
    "helmCharts.*.additionalValuesFiles.*",
  ],
};

/** Kustomize fetches these even where a file of that name exists. */
const REMOTE = /^(?:[a-z][a-z\d+.-]*:\/\/|git::|github\.com[/:]|[a-z][\w-]*@[^/]*[:/])/i;

export function isInline(text: string): boolean {
  return /\n|^\s*[{[]/.test(text);
}

const KEYS = new Map(
  Object.values(PLACES)
    .flatMap((places) => places.flatMap((place) => place.split(".")))
    .map((key) => [key.toLowerCase(), key]),
);

/** Kustomize takes a key in any case, so `Resources` must not hide a remote base. */
export function inUsualSpelling(fields: Fields, depth = 0): Fields {
  const respelt = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(respelt) : isObject(value) && depth === 0 ? inUsualSpelling(value, 1) : value;
  return Object.fromEntries(
    Object.entries(fields).map(([given, value]) => {
      const key = KEYS.get(given.toUpperCase().toLowerCase());
      return key === undefined ? [given, value] : [key, respelt(value)];
    }),
  );
}

function pathsTo(root: unknown, [step, ...rest]: readonly string[], path: Path = []): Path[] {
  if (step === undefined) return [path];
  if (step !== "*") return pathsTo(root, rest, [...path, step]);
  return listAt(root, ...path).flatMap((_, index) => pathsTo(root, rest, [...path, index]));
}

export function referencesOf(fields: Fields, folder: string): Reference[] {
  return Object.entries(PLACES).flatMap(([use, places]) =>
    places
      .flatMap((place) => pathsTo(fields, place.split(".")))
      .flatMap((path) => {
        const value = valueAt(fields, path);
        if (typeof value !== "string" || value === "" || isInline(value)) return [];
        // A generator's file may be given a key of its own: `key=path`.
        const text = path.at(-2) === "files" ? value.slice(value.indexOf("=") + 1) : value;
        return { use: use as Use, path, text, ...follow(text, folder) };
      }),
  );
}

function follow(text: string, folder: string): Pick<Reference, "state" | "file"> {
  if (REMOTE.test(text)) return { state: "remote", file: text };
  const file = realPath(resolve(folder, text));
  if (isFile(file)) return { state: "file", file };
  if (!isFolder(file))
    return { state: /^[\w-]+(?:\.[\w-]+)+\/.*(?:\?ref=|\/\/)/.test(text) ? "remote" : "missing", file };
  const kustomization = kustomizationFileIn(file);
  return kustomization ? { state: "kustomization", file: kustomization } : { state: "bare-folder", file };
}
