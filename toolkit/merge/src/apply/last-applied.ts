/** kubectl's move from client-side to server-side apply, for which the server reads and keeps up an annotation. */
import { byteLength } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { canonicalJson } from "../json.js";
import type { Layout } from "../layout.js";
import { changesBetween } from "./changes.js";
import { difference, type FieldSet } from "./field-set.js";
import { fieldsOf } from "./fields-of.js";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
const ANNOTATIONS_LIMIT_BYTES = 256 * 1024;

const annotationsOf = (object: unknown): Fields => (valueAt(object, ["metadata", "annotations"]) ?? {}) as Fields;

function withAnnotations(object: Fields, annotations: Fields): Fields {
  return { ...object, metadata: { ...(object.metadata as Fields), annotations } };
}

export function hasLastApplied(object: unknown): boolean {
  return Boolean(annotationsOf(object)[LAST_APPLIED]);
}

/** The fields that still have the values which client-side apply gave them. kubectl takes these without a conflict. */
export function appliedByClient(layout: Layout, live: Fields): FieldSet | undefined {
  let last: unknown;
  try {
    last = JSON.parse(String(annotationsOf(live)[LAST_APPLIED]));
  } catch {
    return undefined;
  }
  if (!isObject(last) || last.apiVersion !== live.apiVersion) return undefined;
  const { written, removed } = changesBetween(layout, last, live);
  return difference(difference(fieldsOf(layout, last), written), removed);
}

/** Where an object has the annotation, it follows what kubectl applies, so that kubectl can go back. */
export function withLastApplied(merged: Fields, applied: Fields): Fields {
  const { [LAST_APPLIED]: earlier, ...others } = annotationsOf(merged);
  if (!earlier) return merged;
  const { [LAST_APPLIED]: nested, ...given } = annotationsOf(applied);
  const text = `${canonicalJson(nested === undefined ? applied : withAnnotations(applied, given))}\n`;
  const annotations = { ...others, [LAST_APPLIED]: text };
  const fits = byteLength(Object.entries(annotations).flat().join("")) <= ANNOTATIONS_LIMIT_BYTES;
  return withAnnotations(merged, fits ? annotations : others);
}
