/** The rules for object metadata, for Kubewright's other packages. */
import type { Behaviour } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "../generated/types.js";
import { withObjectMeta as addMetadataRules, type KindRules } from "../rules/kind-rules.js";

export { assumeAllocated, isManifest } from "../rules/allocated.js";
export { checkDerivedName } from "../rules/derived-name.js";
export { standardOrPrefixed } from "../rules/finalizers.js";
export type { KindRules } from "../rules/kind-rules.js";
export { annotations, labels } from "../rules/labels.js";
export { effectiveName, objectMeta } from "../rules/object-meta.js";
export { templateMetadata } from "../rules/template-metadata.js";
export { wildcardAlone } from "../rules/wildcard.js";

/** Adds the rules on metadata to a kind's own. Version 1.0.0, whose rules do not ratchet, imports the inner function. */
export function withObjectMeta<T extends { metadata?: ObjectMeta }>(
  rules: KindRules<T>,
  scope: { namespaced: boolean },
): Behaviour<T> {
  return { ...addMetadataRules(rules, scope), ratchetsByRule: true };
}
