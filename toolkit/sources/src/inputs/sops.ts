import { UNKNOWN } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { mapScalars, textAt } from "../values.js";

/** Whether SOPS has encrypted some of an object's values. */
export function isEncrypted(object: Record<string, unknown>): boolean {
  return object.sops !== undefined && textAt(object, "sops", "mac") !== undefined;
}

/** The object as it is once decrypted, as far as that can be known. */
export function decrypted({ sops: _, ...object }: Fields): Fields {
  const isCiphertext = (value: unknown): boolean => typeof value === "string" && /^ENC\[\w+,data:.*\]$/s.test(value);
  return mapScalars(object, (value) => (isCiphertext(value) ? UNKNOWN : value)) as Fields;
}
