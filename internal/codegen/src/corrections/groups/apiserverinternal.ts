import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { StorageVersion: { since: 20 } },
};
