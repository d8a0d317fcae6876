/** Parts of merging, for Kubewright's other packages. */

export { applyConfiguration } from "../apply/configuration.js";
export {
  hasChildren,
  hasPath,
  isMember,
  spelledPath,
  union,
  withPath,
} from "../apply/field-set.js";
export { type ItemFault, itemFaults, pathInApplied } from "../apply/items.js";
export { withManagers } from "../apply/managers.js";
export { applyOverManifest, likelyManifest } from "../apply/over-manifest.js";
export { isEqual } from "../json.js";
export { extractOwned, identifies, itemSteps, mapFields, overlayOwned, subtractOwned } from "../owned.js";
export { isFailedTest } from "../patch/json-patch.js";
