/** The rules for object metadata, for Kubewright's other packages. */

export { assumeAllocated, isManifest } from "../rules/allocated.js";
export { checkDerivedName } from "../rules/derived-name.js";
export { standardOrPrefixed } from "../rules/finalizers.js";
export { type KindRules, withObjectMeta } from "../rules/kind-rules.js";
export { annotations, labels } from "../rules/labels.js";
export { effectiveName, objectMeta } from "../rules/object-meta.js";
export { templateMetadata } from "../rules/template-metadata.js";
export { wildcardAlone } from "../rules/wildcard.js";
