export { copyOf, isEmpty, sameValue } from "./data.js";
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
export { defineKind } from "./kind/define-kind.js";
export type * from "./kind/kind.js";
export { type Origin, originOf } from "./kind/origin.js";
export { type Part, partOf } from "./kind/part.js";
export { nearest } from "./nearest.js";
export * from "./release.js";
export * from "./rules/changes.js";
export type { Place } from "./rules/place.js";
export * from "./rules/presence.js";
export type * from "./rules/rule.js";
export * from "./rules/structure.js";
export { UNKNOWN } from "./rules/unknowns.js";
export * from "./rules/values.js";
export type { Field, Shape, StructShape } from "./shape.js";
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
export { objectSchemaOf, patchSchemaOf, schemaOf } from "./zod/schema-of.js";
export type { ObjectSchema, Parsed, SchemaWithRules } from "./zod/types.js";
