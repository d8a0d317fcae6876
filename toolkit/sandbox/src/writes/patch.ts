import { formatPath, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import {
  type FieldConflict,
  isMergeError,
  jsonPatch,
  type MergeError,
  mergePatch,
  serverSideApply,
  strategicMergePatch,
} from "@kubewright/merge";
import { type ApiObject, withMetadata } from "../object.js";
import type { Server } from "../server.js";
import { type Cause, invalid, invalidValue, StatusError } from "../status.js";
import { entryAt, read } from "./commit.js";
import { admitNew, insert } from "./create.js";
import { addressed, checkType, decode, type Unreadable } from "./decode.js";
import { managerOptions, tracked } from "./ownership.js";
import { conflict, update } from "./update.js";
import { mergedNullErrors } from "./verdict.js";
import type { Outcome, Write } from "./write.js";

export interface Patch {
  readonly type: "json" | "merge" | "strategic" | "apply";
  readonly body: unknown;
  readonly force?: boolean;
}

export async function patch(server: Server, write: Write, request: Patch): Promise<Outcome> {
  const mayCreate = request.type === "apply" && !write.subresource;
  const old = mayCreate && !entryAt(server, write) ? undefined : read(server, write);
  const { merged, object } = patched(server, write, old, request);
  const errors = request.type === "apply" ? await mergedNullErrors(server, write, merged) : [];
  if (old) return update(server, write, old, object, errors);
  if (object.metadata.uid !== undefined) throw conflict(write, "uid");
  return insert(server, write, await admitNew(server, write, object, errors));
}

const unreadablePatch: Unreadable = (problem) => invalid({ kind: "the patch" }, [invalidValue("patch", problem)]);
const unreadableApply: Unreadable = (problem) =>
  new StatusError(500, `failed to convert new object: ${problem}`, undefined, "");

/** What the patch makes of the object: as merged, and then as decoded, with its new managers. */
export function patched(
  server: Server,
  write: Write,
  old: ApiObject | undefined,
  request: Patch,
): { merged: ApiObject; object: ApiObject } {
  const merged = merge(server, write, old, request);
  if (request.type !== "apply") {
    // Managers that the patch left alone need not be read again, and they are often most of the object.
    const managers = old?.metadata.managedFields;
    const isSame = managers !== undefined && valueAt(merged, ["metadata", "managedFields"]) === managers;
    const decoded = decode(
      server,
      write,
      isSame ? withMetadata(merged, { managedFields: undefined }) : merged,
      unreadablePatch,
    );
    return { merged, object: tracked(server, write, old, addressed(write, decoded)) };
  }
  const { managedFields, ...metadata } = merged.metadata;
  // The merge has refused unknown fields, but the blank object that it starts from has those of every release.
  const lenient = { ...write, fieldValidation: "Ignore" } as const;
  const object = addressed(write, decode(server, lenient, { ...merged, metadata }, unreadableApply));
  object.metadata.managedFields = managedFields;
  return { merged: { ...merged, metadata }, object };
}

function merge(server: Server, write: Write, old: ApiObject | undefined, { type, body, force }: Patch): ApiObject {
  const { kind } = write.resource;
  try {
    if (old && type === "json") return jsonPatch(old, body);
    if (old && type === "merge") return mergePatch(old, body);
    if (old && type === "strategic") return strategicMergePatch(kind, old, body);
    checkType(write, body, true);
    const options = {
      ...managerOptions(server, write),
      force,
      kubernetesVersion: server.kindOptions.kubernetesVersion,
    };
    return serverSideApply(kind, old, body as object, options);
  } catch (error) {
    throw isMergeError(error) ? refusalOf(error, type) : error;
  }
}

/** The server has no better status than 500 for a patch that does not fit its kind. */
const STATUSES = { malformed: 400, conflict: 409, inapplicable: 422, mismatch: 500, "unknown-field": 500 } as const;

function refusalOf({ code, message, conflicts, path }: MergeError, type: Patch["type"]): StatusError {
  if (type === "apply" && STATUSES[code] === 500) {
    // Clients tell this from a failure of the server by these words, and by its having no reason.
    const problem = code === "unknown-field" ? `.${formatPath(path)}: field not declared in schema` : message;
    return new StatusError(500, `failed to create typed patch object: ${problem}`, undefined, "");
  }
  return new StatusError(STATUSES[code], message, code === "conflict" ? { causes: conflicts.map(causeOf) } : undefined);
}

/** Clients read the manager's name from this message. */
function causeOf({ field, manager, operation, apiVersion, subresource }: FieldConflict): Cause {
  const through = subresource ? ` with subresource ${quote(subresource)}` : "";
  const message = `conflict with ${JSON.stringify(manager)}${through}${operation === "Update" ? ` using ${apiVersion}` : ""}`;
  return { reason: "FieldManagerConflict", message, field };
}
