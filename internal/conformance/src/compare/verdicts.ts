import type { Cause, Verdict } from "../server/verdict.js";

/** The ways to disagree, worst first. */
export const faults = [
  "crash",
  "false reject",
  "false accept",
  "wrong field",
  "different causes",
  "different defaults",
] as const;
export type Fault = (typeof faults)[number];

export interface Disagreement {
  readonly fault: Fault;
  /** The same for disagreements that are likely to have one cause. */
  readonly topic: string;
}

/** `validate` does not throw: it turns a rule that does into an internal error of the whole object. */
export const isCrash = ({ field, reason }: Cause): boolean => field === "" && reason === "InternalError";

export function compareVerdicts(server: Verdict, offline: Verdict): Disagreement | undefined {
  const crash = offline.causes.find(isCrash);
  if (crash) return { fault: "crash", topic: crash.message };
  if (server.valid) return offline.valid ? undefined : { fault: "false reject", topic: topicOf(offline.causes[0]) };
  if (offline.valid) {
    const [cause] = server.causes;
    return { fault: "false accept", topic: cause ? topicOf(cause) : outline(server.message ?? "") };
  }
  if (server.causes.length === 0) return undefined;

  const [missing] = notIn(server.causes, offline.causes);
  const [extra] = notIn(offline.causes, server.causes);
  if (!missing && !extra) return undefined;
  const sharesField = offline.causes.some(({ field }) => server.causes.some((cause) => cause.field === field));
  return {
    fault: sharesField ? "different causes" : "wrong field",
    topic: missing ? `lacks ${topicOf(missing)}` : `adds ${topicOf(extra)}`,
  };
}

export function notIn(causes: readonly Cause[], others: readonly Cause[]): Cause[] {
  return causes.filter(
    ({ field, reason }) => !others.some((other) => other.field === field && other.reason === reason),
  );
}

/** A field without its indexes and map keys, and the same wherever a Pod is embedded. */
export function generalField(field: string): string {
  return field
    .replace(/\[.*?\](?=$|[.[])/gs, "[]")
    .replace(/^(spec\.jobTemplate\.)?(spec\.)?template\.(?=spec\.)/, "")
    .replace(/^spec\.jobTemplate\.(?=spec\.)/, "");
}

export function topicOf(cause: Cause | undefined): string {
  return cause ? `${generalField(cause.field)} ${cause.reason}`.trim() : "";
}

function outline(message: string): string {
  return message
    .replace(/^.*?handled as a \w+: /, "")
    .replace(/"(\\.|[^"])*"/g, '"…"')
    .replace(/\d+/g, "N")
    .slice(0, 100);
}
