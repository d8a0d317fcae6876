import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { CronJob: { since: 21 } },
};
