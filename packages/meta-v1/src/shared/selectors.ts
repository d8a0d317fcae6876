/** The rules for label selectors, for Kubewright's other packages. */

export { matchesSelector } from "../helpers/match-selector.js";
export {
  hasImpossibleValue,
  isEmptySelector,
  labelSelector,
  lenientLabelSelector,
  openLabelSelectorRequirement,
  ratchetedSelector,
  valuesFitOperator,
} from "../rules/label-selector.js";
