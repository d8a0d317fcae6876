import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  gates: { "EndpointHints.forNodes": { name: "PreferSameTrafficDistribution", onSince: 34 } },
  defaulted: { EndpointPort: ["name", "protocol"] },
  kinds: { EndpointSlice: { since: 21 } },
};
