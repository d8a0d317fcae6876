/** The hashes by which controllers tell one template from another, and the objects that record them. */
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import type { PodTemplateSpec } from "@kubewright/core-v1";
import { fromName, type Made, nameOf, type Owner, ownedBy, TEMPLATE } from "./made.js";

/** What each decimal digit of a hash is spelt as. */
const DIGITS = "456789bcdf";
const LONGEST_PREFIX = 223;

/** Keys are in order, and these characters are escapes, as in the text that a controller hashes. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys.sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

function patchOf(template: PodTemplateSpec | undefined): Fields {
  return { spec: { template: { ...template, $patch: "replace" } } };
}

/** FNV-1 of 32 bits, over the text and the count of collisions. */
function hashOfText(text: string): string {
  const bytes = Buffer.from(`${text}0`);
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash, 0x01000193) ^ (bytes[at] as number);
  return String(hash >>> 0).replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
}

/** The hash that a StatefulSet's controller gives a template. Its length decides whether a long name fits a label. */
export function hashOf(template: PodTemplateSpec | undefined): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return hashOfText(canonical(patchOf(template)).replace(/[<>&\u2028\u2029]/g, escaped));
}

/** The other controllers hash a dump of their memory, so this only has the same form. */
export function lookalikeHashOf(template: PodTemplateSpec | undefined): string {
  return hashOfText(JSON.stringify(template) ?? "");
}

export function revisionName(owner: Owner, hash: string): string {
  return `${nameOf(owner).slice(0, LONGEST_PREFIX)}-${hash}`;
}

/** The ControllerRevision of a template. `label` is the one that holds its hash. */
export function revisionOf(
  owner: Owner,
  template: PodTemplateSpec | undefined,
  { hash, label }: { hash: string; label: string },
): Made {
  const metadata = {
    ...ownedBy(owner),
    name: revisionName(owner, hash),
    labels: { ...template?.metadata?.labels, [label]: hash },
    annotations: owner.metadata?.annotations,
  };
  return {
    object: { apiVersion: "apps/v1", kind: "ControllerRevision", metadata, data: patchOf(template), revision: 1 },
    count: 1,
    origins: [
      ...fromName(),
      { part: ["metadata", "labels"], from: [...TEMPLATE, "metadata", "labels"] },
      { part: [], from: TEMPLATE, isDerived: true },
    ],
  };
}
