import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: {
    ComponentStatus: { deprecatedSince: 19 },
    Endpoints: { deprecatedSince: 33, replacement: "discovery.k8s.io/v1 EndpointSlice" },
  },
};
