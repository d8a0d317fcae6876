export type { Unread } from "./links/deploy.js";
export { preflight } from "./preflight.js";
export type * from "./types.js";
