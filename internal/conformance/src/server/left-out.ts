import type { Json, JsonObject } from "../json.js";
import type { Verdict } from "./verdict.js";

export interface Answer {
  readonly status: number;
  readonly server: Verdict;
  readonly object: JsonObject;
}

const refusesService = (field: RegExp, words: RegExp) => (answer: Answer) =>
  answer.object.kind === "Service" &&
  answer.server.causes.some((cause) => field.test(cause.field) && words.test(cause.message));

/**
 * Every answer that says something about the cluster and not about the object. These are counted, not compared. An
 * internal error is not among them: the object that causes one cannot be stored.
 */
const exclusions: Readonly<Record<string, (answer: Answer) => boolean>> = {
  "an admission plugin refused it (403)": ({ status }) => status === 403,
  "it needs something that the cluster lacks (404)": ({ status }) => status === 404,
  "a controller kept changing the stored object (409)": ({ status, server }) =>
    status === 409 && /has been modified/.test(server.message ?? ""),
  "the server was busy (429, 503, 504)": ({ status }) => [429, 503, 504].includes(status),
  "the cluster's Service address range": refusesService(/clusterIP/i, /allocate/),
  "the cluster's node port range": refusesService(/nodePort/i, /allocate|valid range/),
  "the cluster's IP families": refusesService(/ipFamil|clusterIP/i, /not configured/),
};

export function whyLeftOut(answer: Answer): string | undefined {
  return Object.entries(exclusions).find(([, applies]) => applies(answer))?.[0];
}

/** The taints that admission makes every Pod tolerate. */
export const toleratedByDefault: readonly Json[] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];
