import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { RuntimeClass: { since: 20 } },
};
