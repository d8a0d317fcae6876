import { type Address, at } from "../address.js";
import { isNotFound } from "../errors.js";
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

export async function readIfPresent(
  session: Session,
  address: Address,
  options: CallOptions,
): Promise<StoredObject | undefined> {
  try {
    return await read(session, address, options);
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}
