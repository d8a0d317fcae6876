import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: {
    "v1/FlowSchema": { since: 29 },
    "v1/PriorityLevelConfiguration": { since: 29 },
    "v1beta3/FlowSchema": { since: 26, deprecatedSince: 29 },
    "v1beta3/PriorityLevelConfiguration": { since: 26, deprecatedSince: 29 },
  },
};
