// For users: issues, kinds and their types, releases, and Kubernetes' formats.

export { featureGatesProblem, parseFeatureGates } from "./feature-gates/settings.js";
export type { FeatureGates } from "./feature-gates/state.js";
export * from "./formats/bytes.js";
export * from "./formats/ip.js";
export * from "./formats/names.js";
export * from "./formats/quantity.js";
export { formatMicroTime, formatTime, isMicroTime, isTime, parseTime } from "./formats/time.js";
export {
  describeIssue,
  formatPath,
  type Issue,
  type IssueReason,
  inListItem,
  isValidationError,
  limits,
  type Path,
  quote,
  type Severity,
  ValidationError,
} from "./issue.js";
export type * from "./kind/kind.js";
export { type Part, partOf } from "./kind/part.js";
export * from "./release.js";
export { UNKNOWN } from "./rules/unknowns.js";
export type {
  Draft,
  Input,
  KindInput,
  KindList,
  KindPatch,
  KnownMetadata,
  KubernetesObject,
  ListMetadata,
  Live,
  Patch,
  ServerSets,
  serverSets,
  TypeMeta,
} from "./types.js";
export type { ObjectSchema, Parsed, SchemaWithRules } from "./zod/types.js";

// For code that makes kinds, or works on any kind.

export { defineKind } from "./kind/define-kind.js";
export { type Origin, originOf } from "./kind/origin.js";
export { nearest } from "./nearest.js";
export type { Field, Shape, StructShape } from "./shape.js";
export { objectSchemaOf, patchSchemaOf, schemaOf } from "./zod/schema-of.js";

// The rule language as version 1.0.0 had it here. The whole of it is in `@kubewright/core-utils/rules`.

export { copyOf, isEmpty, sameValue } from "./data.js";
export * from "./rules/changes.js";
export type { Place } from "./rules/place.js";
export * from "./rules/presence.js";
export type * from "./rules/rule.js";
export * from "./rules/structure.js";
export * from "./rules/values.js";
