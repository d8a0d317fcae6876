import type { Issue } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { Status } from "@kubewright/meta-v1";
import { own } from "../http/json.js";

/** The server has no causes for a body that it cannot decode: it names each field in prose, in one of these ways. */
const UNDECODABLE = [
  /unknown field "(?<field>[^"]+)"/g,
  /cannot unmarshal .+ into Go struct field \w*\.(?<field>\S+) of type \S+/g,
  /(?<=^|\s)\.(?<field>\S+): (?:field not declared in schema|expected .+|duplicate entries .+|element \d+: .+)/g,
];

/** How the server's message starts or goes on when it could not decode the body, with or without a field. */
const DECODING_FAILED = /cannot be handled as a |^failed to create typed patch object|^failed to convert new object/;

/** The server's objections to an object, in the shape of offline issues. Empty if the failure is about something else. */
export function issuesOf(status: Status, sent: unknown): Issue[] {
  const message = status.message ?? "";
  const issue = (field: string, text: string, reason = "FieldValueInvalid"): Issue => ({
    severity: "error",
    field,
    reason: reason as Issue["reason"],
    message: text,
    path: pathOf(field, sent),
  });
  if (status.code !== 422 && !DECODING_FAILED.test(message)) return [];

  // A patch whose result cannot be decoded is blamed on a field called "patch".
  const causes = (status.details?.causes ?? []).filter(({ field }) => field !== "patch");
  if (causes.length > 0) return causes.map((cause) => issue(cause.field ?? "", cause.message ?? "", cause.reason));
  const named = UNDECODABLE.flatMap((pattern) => [...message.matchAll(pattern)]);
  return named.length > 0 ? named.map((match) => issue(match.groups?.field ?? "", match[0])) : [issue("", message)];
}

/** The keys into `sent` that a field such as `spec.ports[0].port` or `data[app.conf]` names. */
function pathOf(field: string, sent: unknown): (string | number)[] {
  const path: (string | number)[] = [];
  let value = sent;
  for (const [, bracketed, plain] of field.matchAll(/\[([^\]]*)\]|([^.[\]]+)/g)) {
    const key = bracketed ?? plain ?? "";
    if (Array.isArray(value) && !/^\d+$/.test(key)) break;
    const isIndex = bracketed !== undefined && /^\d+$/.test(key) && !isObject(value);
    path.push(isIndex ? Number(key) : key);
    value = Array.isArray(value) ? value[Number(key)] : isObject(value) ? own(value, key) : undefined;
  }
  return path;
}
