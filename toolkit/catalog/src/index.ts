export type { CatalogEntry } from "./entry.js";
export { builtInKinds, newestKubernetesVersion } from "./generated/kinds.js";
export { findKind, type Resolution, resolveKind } from "./resolve.js";
