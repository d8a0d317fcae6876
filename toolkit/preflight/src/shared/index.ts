/** Preflight for a caller that has checked each object itself, for Kubewright's other packages. */

export { type DeployOptions, deploy, type Findings } from "../deploy/deploy.js";
export type { Submission } from "../deploy/subject.js";
export { type Environment, type Member, type Part, separate } from "../environments.js";
export { describeRefusals } from "../existing-cluster/gaps.js";
export { readCluster, type Scope } from "../existing-cluster/read-cluster.js";
export { type ClusterSettings, settingsAmong, settingsOf } from "../existing-cluster/settings.js";
