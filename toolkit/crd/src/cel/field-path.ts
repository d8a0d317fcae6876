import type { Place } from "@kubewright/core-utils";
import { childOf, propertyOf, type Schema } from "../schema.js";

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/gy;

/** The place that a rule's `fieldPath`, such as `.ports['a.b']`, leads to. One that leads nowhere is ignored. */
export function followFieldPath(fieldPath: string, schema: Schema, from: Place): Place {
  let [node, at, read] = [schema, from, 0];
  for (const [step, plain, quoted = ""] of fieldPath.matchAll(STEP)) {
    const key = plain ?? quoted.replace(/\\(.)/g, "$1");
    const child = childOf(node, key);
    if (!child) return from;
    if (propertyOf(node, key)) at = at.field(key);
    else at = (at === from ? at.called((field) => `${field}.`) : at).entry(key);
    node = child;
    read += step.length;
  }
  return read === fieldPath.length ? at : from;
}
