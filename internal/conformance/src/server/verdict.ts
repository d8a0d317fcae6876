import type { Reply } from "@kubewright/servers";
import type { JsonObject } from "../json.js";

export interface Cause {
  readonly field: string;
  readonly reason: string;
  readonly message: string;
}

/** What one side, the server or the offline check, says of an object. */
export interface Verdict {
  readonly valid: boolean;
  /** Empty when the server could not decode the object: it then gives only a message. */
  readonly causes: readonly Cause[];
  readonly message?: string;
}

export function serverVerdict({ status, body }: Reply<JsonObject>): Verdict {
  if (status < 300) return { valid: true, causes: [] };
  const { message, details } = body as { message?: string; details?: { causes?: Partial<Cause>[] } };
  const causes = (status === 422 ? (details?.causes ?? []) : [])
    .map(({ field = "", reason = "", message = "" }) => ({ field, reason, message }))
    // For custom resources the server adds a note, with no field, that it skipped the CEL rules.
    .filter((cause) => !(cause.field === "<nil>" && cause.message.includes("not checked")));
  return { valid: false, causes, message };
}
