/** What the server generates for a Job, for Kubewright's other packages. */

export { generateSelector } from "../rules/job-selector.js";
