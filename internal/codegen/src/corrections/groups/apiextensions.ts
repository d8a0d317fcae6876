import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { CustomResourceDefinition: { since: 16 } },
};
