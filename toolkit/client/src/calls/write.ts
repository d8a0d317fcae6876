import type { KubernetesObject } from "@kubewright/core-utils";
import { type Address, at, type Collection } from "../address.js";
import { isObjectOrSuccess } from "../http/answer.js";
import type { ApiRequest, Session } from "../http/session.js";
import type { ApplyOptions } from "../options.js";
import type { StoredObject } from "../resource.js";
import { postingOf } from "../subresource-kinds.js";

/** A write's options, with the connection's defaults filled in. */
export interface WriteSettings extends Omit<ApplyOptions, "subresource"> {
  readonly fieldManager: string;
  readonly subresource?: string | undefined;
}

const CONTENT_TYPES = {
  apply: "application/apply-patch+yaml",
  merge: "application/merge-patch+json",
  strategic: "application/strategic-merge-patch+json",
  json: "application/json-patch+json",
} as const;

export function create(
  session: Session,
  address: Address,
  body: unknown,
  settings: WriteSettings,
): Promise<StoredObject> {
  const { name: _, ...collection } = address;
  const posting = postingOf(address.resource);
  if (!posting) return write(session, collection, { method: "POST", body }, settings);
  // An eviction is answered with a Status.
  const request = { method: "POST", body, expects: isObjectOrSuccess } as const;
  return write(session, { ...address, resource: posting.parent }, request, {
    ...settings,
    subresource: posting.subresource,
  });
}

export function replace(
  session: Session,
  address: Address,
  body: unknown,
  settings: WriteSettings,
): Promise<StoredObject> {
  return write(session, address, { method: "PUT", body }, settings);
}

export function patch<T = StoredObject>(
  session: Session,
  address: Address,
  type: keyof typeof CONTENT_TYPES,
  body: unknown,
  settings: WriteSettings,
): Promise<T> {
  if (!Object.hasOwn(CONTENT_TYPES, type)) {
    throw new TypeError(
      `A patch's type is one of ${Object.keys(CONTENT_TYPES).join(", ")}, not ${JSON.stringify(type)}.`,
    );
  }
  // A JSON patch may append twice, and a body with a resourceVersion would conflict with its own first try.
  const repeatable = type !== "json" && !(body as KubernetesObject | undefined)?.metadata?.resourceVersion;
  // An apply is always refused for an unknown field. Strict would only have the body parsed again, for duplicate keys.
  const query = type === "apply" ? { force: settings.force || undefined, fieldValidation: "Ignore" } : {};
  return write(
    session,
    address,
    { method: "PATCH", body, contentType: CONTENT_TYPES[type], repeatable, query },
    settings,
  );
}

function write<T>(
  session: Session,
  target: Collection | Address,
  request: Omit<ApiRequest, "path">,
  settings: WriteSettings,
): Promise<T> {
  const { fieldManager, dryRun, subresource } = settings;
  // Unless it is told to be strict, the server drops a misspelt field with no more than a warning.
  const query = { fieldManager, fieldValidation: "Strict", dryRun: dryRun ? "All" : undefined, ...request.query };
  return session.request({ ...request, ...at(target, subresource), query, dryRun }, settings);
}
