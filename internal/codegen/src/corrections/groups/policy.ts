import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { PodDisruptionBudget: { since: 21 }, Eviction: { since: 22 } },
};
