import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { EndpointSlice: { since: 21 } },
};
