/** What the group's other versions share with this one. */

export {
  candidateIdentity,
  leaseCandidateRules,
  oldestEmulation,
  strategy,
  versions,
  versionToCompare,
} from "../rules/lease-candidate.js";
