export { preflight } from "./preflight.js";
export { snapshot } from "./snapshot.js";
export type * from "./types.js";
