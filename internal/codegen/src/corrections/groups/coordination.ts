import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { Lease: { since: 14 } },
};
