import type { Json, JsonObject } from "../json.js";
import type { Verdict } from "./verdict.js";

export interface Answer {
  readonly status: number;
  readonly server: Verdict;
  readonly object: JsonObject;
  /** The stored object, for an update. */
  readonly before?: JsonObject;
}

const refusesService = (field: RegExp, words: RegExp) => (answer: Answer) =>
  answer.object.kind === "Service" &&
  answer.server.causes.some((cause) => field.test(cause.field) && words.test(cause.message));

/** Every answer that says something about the cluster and not about the object. These are counted, not compared. */
const exclusions: Readonly<Record<string, (answer: Answer) => boolean>> = {
  "an admission plugin refused it (403)": ({ status }) => status === 403,
  "it needs something that the cluster lacks (404)": ({ status }) => status === 404,
  "it clashes with a stored object (409)": ({ status }) => status === 409,
  "the server failed or was busy (429, 5xx)": ({ status }) => status === 429 || status >= 500,
  "the cluster's Service address range": refusesService(/clusterIP/i, /allocate/),
  "the cluster's node port range": refusesService(/nodePort/i, /allocate|valid range/),
  "the cluster's IP families": refusesService(/ipFamil|clusterIP/i, /not configured/),
  "a label on the namespace allows admin access to devices": ({ server }) =>
    server.causes.some(({ field }) => field.endsWith(".adminAccess")),
  "admission gives a Pod its service account": ({ object, server }) =>
    object.kind === "Pod" &&
    server.causes.some(
      ({ field, reason }) => field.endsWith(".serviceAccountToken") && reason === "FieldValueForbidden",
    ),
};

export function whyLeftOut(answer: Answer): string | undefined {
  return Object.entries(exclusions).find(([, applies]) => applies(answer))?.[0];
}

/** The taints that admission makes every Pod tolerate. */
export const toleratedByDefault: readonly Json[] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];
