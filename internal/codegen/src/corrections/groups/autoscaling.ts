import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { "v2/HorizontalPodAutoscaler": { since: 23 } },
};
