import { isObject } from "@kubewright/core-utils/rules";
import { type ManifestEntry, readValue, type SourceDocument } from "@kubewright/manifests";
import { describeError } from "./errors.js";
import type { Source } from "./source.js";

/** Some of a source's objects, or why the source cannot be read. */
export interface Batch {
  readonly source: Source;
  readonly entries: Iterable<ManifestEntry>;
  readonly failure?: string;
}

/** Reads sources in order. One that cannot be read gives a `failure`, and the rest are still read. */
export async function* readSources(sources: readonly Source[]): AsyncGenerator<Batch> {
  for (const source of sources) {
    try {
      for await (const entries of source.read()) yield { source, entries };
    } catch (error) {
      yield { source, entries: [], failure: describeError(error) };
    }
  }
}

const MARKS_OF_A_MANIFEST = /^(?:apiVersion|kind|metadata)$/i;

/**
 * Whether this is some other YAML or JSON that lies in a folder of manifests, such as a chart's values or a workflow.
 * It takes two marks to make a manifest: Chart.yaml has an `apiVersion`, and many a values.yaml has a `kind`.
 */
export function isOtherData(source: Source, { object, error, document }: ManifestEntry): boolean {
  if (source.isNamed) return false;
  if (error) return error.code === "shape" && !isMisshapenManifest(document);
  return !hasMarksOfAManifest(object);
}

/** A list whose items only embed a manifest, such as an Ansible playbook, is not meant for a cluster. */
function isMisshapenManifest(document: SourceDocument): boolean {
  if (!(document.text.includes("apiVersion") && document.text.includes("kind"))) return false;
  const value = readValue(document)?.value;
  if (!Array.isArray(value)) return true;
  return hasMarksOfAManifest(Object.fromEntries(value.flat().filter(isObject).flatMap(Object.entries)));
}

export function hasMarksOfAManifest(object: Record<string, unknown>): boolean {
  if (object.apiVersion !== undefined && object.kind !== undefined) return true;
  return Object.keys(object).filter((key) => MARKS_OF_A_MANIFEST.test(key)).length >= 2;
}
