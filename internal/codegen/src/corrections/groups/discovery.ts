import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  optional: { "ForZone.name": "the server takes an absent zone as an empty one" },
  gates: {
    "Endpoint.hints": { name: "TopologyAwareHints", onSince: 24 },
    "EndpointHints.forNodes": { name: "PreferSameTrafficDistribution", onSince: 34 },
  },
  defaulted: { EndpointPort: ["name", "protocol"] },
  kinds: { EndpointSlice: { since: 21 } },
};
