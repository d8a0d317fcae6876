import type { CheckIssue } from "@kubewright/check";
import { formatTime } from "@kubewright/core-utils";
import { type ApiObject, withMetadata } from "../object.js";
import type { Server } from "../server.js";
import { invalidObject, refusal, StatusError } from "../status.js";
import { commit, entryAt } from "./commit.js";
import { addressed, atStage, decode } from "./decode.js";
import { tracked } from "./ownership.js";
import { errorsOf } from "./verdict.js";
import type { Outcome, Write } from "./write.js";

const LONGEST_PREFIX = 58;
const NAME_ATTEMPTS = 8;

const SET_BY_SERVER = {
  uid: undefined,
  creationTimestamp: undefined,
  deletionTimestamp: undefined,
  deletionGracePeriodSeconds: undefined,
  selfLink: undefined,
};

export async function create(server: Server, write: Write, body: unknown, uid?: string): Promise<Outcome> {
  const object = withMetadata(addressed(write, decode(server, write, body)), SET_BY_SERVER);
  const hasVersion = Number(object.metadata.resourceVersion) > 0 && !write.dryRun;
  const stored = await admitNew(server, write, tracked(server, write, undefined, object), [], uid);
  if (hasVersion) throw new StatusError(500, "metadata.resourceVersion must be left out of a create");
  return insert(server, write, stored);
}

export function insert(server: Server, write: Write, object: ApiObject): Outcome {
  const { name = "" } = object.metadata;
  if (entryAt(server, { ...write, name })) {
    throw refusal(409, write.resource, name, "already exists", { reason: "AlreadyExists" });
  }
  return { object: commit(server, write, object), isNew: true };
}

/** Takes a decoded object through admission and validation, to the form in which it is stored. */
export async function admitNew(
  server: Server,
  write: Write,
  given: ApiObject,
  knownErrors: readonly CheckIssue[],
  uid: string = server.random.uid(),
): Promise<ApiObject> {
  const { resource } = write;
  const { managedFields } = given.metadata;
  if (resource.definition?.metadata?.deletionTimestamp) {
    throw refusal(403, resource, given.metadata.name, "is forbidden: its definition is being deleted");
  }
  const bare = withMetadata(given, { ...SET_BY_SERVER, managedFields: undefined, resourceVersion: undefined });
  const isRewritten = await server.admission.mutate({ server, write, operation: "CREATE", object: bare });
  const name = bare.metadata.name ?? generatedName(server, write, bare.metadata.generateName);
  bare.metadata.name = name;

  const errors = [...knownErrors, ...(await errorsOf(server, write, bare))];
  const object = write.isInStoredForm ? bare : atStage(server, write, bare, { stage: "stored" });
  Object.assign(object.metadata, { uid, creationTimestamp: formatTime(server.now()), managedFields });
  if (resource.countsGenerations && !resource.startsUncounted) object.metadata.generation = 1;
  resource.complete?.(object as never, { server, write, old: undefined, errors, isRewritten });
  if (errors.length > 0) throw invalidObject(resource, name, errors).because(errors);
  await server.admission.validate({ server, write, operation: "CREATE", object });
  resource.readBack?.(object as never);
  return object;
}

function generatedName(server: Server, write: Write, prefix: string | undefined): string | undefined {
  if (prefix === undefined) return undefined;
  for (let attempt = 1; ; attempt++) {
    const name = prefix.slice(0, LONGEST_PREFIX) + server.random.nameSuffix();
    if (attempt === NAME_ATTEMPTS || !entryAt(server, { ...write, name })) return name;
  }
}
