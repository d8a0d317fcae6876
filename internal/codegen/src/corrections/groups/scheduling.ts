import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { PriorityClass: { since: 14 } },
};
