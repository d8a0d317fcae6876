import { isDeepStrictEqual } from "node:util";
import { isObject } from "@kubewright/core-utils/rules";
import { type Address, describe } from "../address.js";
import { own } from "../http/json.js";
import type { Session } from "../http/session.js";
import type { StoredObject } from "../resource.js";
import type { WriteSettings } from "./write.js";

/** Warns when a patch has a status that the answer lacks. Only the answer shows whether the kind has the subresource. */
export function warnOfIgnoredStatus(
  session: Session,
  address: Address,
  body: unknown,
  after: StoredObject,
  settings: WriteSettings,
): void {
  if (settings.subresource) return;
  const isIgnored = Array.isArray(body)
    ? body.some((operation) => isLostOperation(operation, after))
    : isObject(body) && isObject(body.status) && !reflects(after.status, body.status);
  if (!isIgnored) return;
  const message = `${describe(address)}: the status in this patch was ignored; it is written with subresource: "status"`;
  session.warn({ source: "server", code: "apply/status-ignored", message }, settings);
}

function isLostOperation(
  { op, path, value }: { op: string; path: string; value?: unknown },
  after: StoredObject,
): boolean {
  const [, top, ...keys] = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (top !== "status" || op === "test") return false;
  const stored = keys.reduce(
    (node, key) => (key === "-" && Array.isArray(node) ? node.at(-1) : own(Object(node), key)),
    after.status,
  );
  // After a removal from a list, the next item has the same index.
  if (op === "remove") return stored !== undefined && !/^\d+$/.test(keys.at(-1) ?? "");
  return value === undefined ? stored === undefined : !reflects(stored, value);
}

/** Whether a stored value has all that a patch set. The server leaves out zeros, and merges some lists. */
function reflects(stored: unknown, sent: unknown): boolean {
  if (Array.isArray(sent))
    return sent.every((item) => Array.isArray(stored) && stored.some((candidate) => reflects(candidate, item)));
  if (!isObject(sent)) return sent ? isDeepStrictEqual(stored, sent) : !stored;
  return Object.entries(sent).every(
    ([key, value]) => value === undefined || key.startsWith("$") || reflects(own(Object(stored), key), value),
  );
}
