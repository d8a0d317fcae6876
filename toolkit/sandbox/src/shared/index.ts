/** The sandbox without its REST API, for Kubewright's other packages. */

export type { Shortfall } from "../admission/resource-quota/plugin.js";
export type { ApiObject } from "../object.js";
export type { Missing, WriteIssue } from "../status.js";
export { type Attempt, Rehearsal, type RehearsalOptions, type Writer } from "./rehearsal.js";
