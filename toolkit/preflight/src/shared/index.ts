/** Preflight for a caller that has checked each object itself, for Kubewright's other packages. */

export { type DeployOptions, deploy, type Findings } from "../deploy/deploy.js";
export type { Submission } from "../deploy/subject.js";
export { type Environment, type Member, type Part, separate } from "../environments.js";
