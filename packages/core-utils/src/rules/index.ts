/** The language that rules are written in: `@kubewright/core-utils/rules`. */
export { copyOf, type Fields, isEmpty, isObject, sameValue, valueAt } from "../data.js";
export { type FeatureGates, isGateOnIn } from "../feature-gates/state.js";
export type { Behaviour, Defaults } from "../kind/kind.js";
export type { Draft } from "../types.js";
export * from "./changes.js";
export { warn, warnsOnly, withCode } from "./codes.js";
export * from "./context.js";
export * from "./feature-gates.js";
export type { Place } from "./place.js";
export * from "./presence.js";
export * from "./ratcheting.js";
export type * from "./rule.js";
export * from "./structure.js";
export * from "./values.js";
