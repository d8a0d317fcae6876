import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["Event.action", "Event.reason", "Event.reportingController", "Event.reportingInstance", "Event.type"],
  enums: { "Event.type": ["Normal", "Warning"] },
  kinds: { Event: { since: 19 } },
};
