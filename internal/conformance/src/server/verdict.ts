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

/** Causes that the server gives beside all its others, and that say nothing of the object itself. */
const asides: readonly ((cause: Cause) => boolean)[] = [
  // For custom resources, a note that it skipped the CEL rules.
  ({ field, message }) => field === "<nil>" && message.includes("not checked"),
  // The namespace lacks the label that allows admin access to devices.
  ({ field, message }) => field.endsWith(".adminAccess") && message.includes("namespace"),
  // Admission, which is off, would have given the Pod a service account.
  ({ field, message }) =>
    /^spec\.volumes.*\.serviceAccountToken$/.test(field) && message.includes("serviceAccountName"),
];

export function serverVerdict({ status, body }: Reply<JsonObject>): Verdict {
  // The server finds a name taken only once the object has passed.
  if (status < 300 || body.reason === "AlreadyExists") return { valid: true, causes: [] };
  const { message, details } = body as { message?: string; details?: { causes?: Partial<Cause>[] } };
  const given = status === 422 ? (details?.causes ?? []) : [];
  const causes = given
    .map(({ field = "", reason = "", message = "" }) => ({ field, reason, message }))
    .filter((cause) => !asides.some((isAside) => isAside(cause)));
  return { valid: given.length > 0 && causes.length === 0, causes, message };
}
