export { sandbox } from "./sandbox.js";
export type * from "./types.js";
