export { type Cache, type CacheOptions, createCache, type Selection } from "./cache/cache.js";
export type { Indexes, ObjectKey, Store } from "./cache/store.js";
export { type Controller, controller, runControllers } from "./controller.js";
export type { EventInput } from "./helpers/events.js";
export type { LogEntry } from "./log.js";
export type * from "./options.js";
export { leaseRules, type PolicyRule, rbacRules } from "./rbac.js";
export { type Related, related } from "./related.js";
