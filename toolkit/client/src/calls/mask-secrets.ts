import { isObject } from "@kubewright/core-utils/rules";
import { own } from "../http/json.js";
import type { UntypedObject } from "../resource.js";
import { HIDDEN } from "../status/redact.js";

/** Two states of a Secret with their values masked, in such a way that a changed value still differs. */
export function maskSecrets(
  before: UntypedObject | undefined,
  after: UntypedObject,
): { before: UntypedObject | undefined; after: UntypedObject } {
  return { before: before && mask(before, after, "(hidden, old)"), after: mask(after, before, "(hidden, new)") };
}

function mask(secret: UntypedObject, other: UntypedObject | undefined, changedMark: string): UntypedObject {
  const hide = (values: unknown, otherValues: unknown, isHidden = (_value: unknown) => true) => {
    if (!isObject(values)) return HIDDEN;
    const masked = Object.entries(values).map(([key, value]) => {
      const otherValue = isObject(otherValues) ? own(otherValues, key) : undefined;
      const mark = otherValue === undefined || otherValue === value ? HIDDEN : changedMark;
      return [key, isHidden(value) ? mark : value];
    });
    return Object.fromEntries(masked);
  };
  const result = { ...secret, metadata: { ...secret.metadata } };
  for (const field of ["data", "stringData"]) {
    if (secret[field] !== undefined) Object.assign(result, { [field]: hide(secret[field], other?.[field]) });
  }
  if (secret.metadata.annotations) {
    result.metadata.annotations = hide(secret.metadata.annotations, other?.metadata.annotations, holdsCopy);
  }
  return result;
}

/** kubectl and other deploy tools keep a copy of the whole Secret in an annotation. */
function holdsCopy(annotation: unknown): boolean {
  return /\b(?:data|stringData)"?\s*:/.test(String(annotation));
}
