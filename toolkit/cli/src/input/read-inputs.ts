import type { ManifestEntry } from "@kubewright/manifests";
import { describeError } from "../exit.js";
import type { Input } from "./input.js";

/** Some of an input's objects, or why the input cannot be read. */
export interface Batch {
  readonly input: Input;
  readonly entries: Iterable<ManifestEntry>;
  readonly failure?: string;
}

/** Reads inputs in order. One that cannot be read gives a `failure`, and the rest are still read. */
export async function* readInputs(inputs: readonly Input[]): AsyncGenerator<Batch> {
  for (const input of inputs) {
    try {
      for await (const entries of input.read()) yield { input, entries };
    } catch (error) {
      yield { input, entries: [], failure: describeError(error) };
    }
  }
}

const MARKS_OF_A_MANIFEST = /^(?:apiVersion|kind|metadata)$/i;

/**
 * Whether this is some other YAML or JSON that lies in a folder of manifests, such as a chart's values or a workflow.
 * It takes two marks to make a manifest: Chart.yaml has an `apiVersion`, and many a values.yaml has a `kind`.
 */
export function isOtherData(input: Input, { object, error, document }: ManifestEntry): boolean {
  if (input.isNamed) return false;
  if (error) return error.code === "shape" && !(document.text.includes("apiVersion") && document.text.includes("kind"));
  return !hasMarksOfAManifest(object);
}

export function hasMarksOfAManifest(object: Record<string, unknown>): boolean {
  if (object.apiVersion !== undefined && object.kind !== undefined) return true;
  return Object.keys(object).filter((key) => MARKS_OF_A_MANIFEST.test(key)).length >= 2;
}
