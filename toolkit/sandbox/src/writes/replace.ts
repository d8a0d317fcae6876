import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import { entryAt, read } from "./commit.js";
import { admitNew, insert } from "./create.js";
import { addressed, decode } from "./decode.js";
import { tracked } from "./ownership.js";
import { conflict, update } from "./update.js";
import type { Outcome, Write } from "./write.js";

/** A PUT. */
export async function replace(server: Server, write: Write, body: unknown): Promise<Outcome> {
  const object = addressed(write, decode(server, write, body));
  const entry = entryAt(server, write);
  const { uid } = object.metadata;
  if (uid !== undefined && uid !== entry?.object.metadata.uid) throw conflict(write, "uid");
  if (!entry && write.resource.createsOnUpdate && !write.subresource) {
    return insert(server, write, await admitNew(server, write, tracked(server, write, undefined, object), []));
  }
  const old = read(server, write);
  return update(server, write, old, tracked(server, write, old, object));
}

/** Replaces the stored object with a changed copy of it. */
export function replaceWith(server: Server, write: Write, change: (live: ApiObject) => object): Promise<Outcome> {
  return replace(server, write, change(read(server, write)));
}
