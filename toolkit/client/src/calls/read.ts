import { type Address, at } from "../address.js";
import { unlessNotFound } from "../errors.js";
import type { Session } from "../http/session.js";
import type { CallOptions } from "../options.js";
import type { StoredObject } from "../resource.js";

export function read<T = StoredObject>(
  session: Session,
  address: Address,
  options: CallOptions,
  subresource?: string,
): Promise<T> {
  return session.request({ method: "GET", ...at(address, subresource) }, options);
}

export function readIfPresent(
  session: Session,
  address: Address,
  options: CallOptions,
  subresource?: string,
): Promise<StoredObject | undefined> {
  return read(session, address, options, subresource).catch(unlessNotFound);
}
