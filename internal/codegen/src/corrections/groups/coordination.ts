import type { Corrections } from "../corrections.js";

const coordinatedElection = { name: "CoordinatedLeaderElection" };

export const corrections: Corrections = {
  optional: { "LeaseCandidateSpec.preferredStrategies": "the server takes a candidate that prefers none" },
  required: ["LeaseCandidate.spec"],
  gates: { "LeaseSpec.preferredHolder": coordinatedElection, "LeaseSpec.strategy": coordinatedElection },
  kinds: { Lease: { since: 14 } },
};
