import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { Event: { since: 19 } },
};
