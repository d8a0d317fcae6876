/** The `scale` subresource: a view of one field, with that field's managers. */
import { findKind } from "@kubewright/catalog";
import type { AnyKind } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { type FieldSet, mergePatch } from "@kubewright/merge";
import { hasPath, withManagers, withPath } from "@kubewright/merge/shared";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import { type ApiObject, withMetadata } from "../object.js";
import type { Resource } from "../resources/resource.js";
import type { Server } from "../server.js";
import { invalidObject, StatusError } from "../status.js";
import type { Scaling } from "../strategies/strategy.js";
import { read } from "./commit.js";
import { addressed, decode } from "./decode.js";
import { tracked } from "./ownership.js";
import { type Patch, patched } from "./patch.js";
import { conflict, update } from "./update.js";
import type { Outcome, Write } from "./write.js";

const REPLICAS = ["spec", "replicas"];

export function scaleOf(resource: Resource, object: ApiObject, mustHaveReplicas = true): ApiObject {
  const { wanted, observed, selector } = resource.scaling as Scaling;
  const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
  const replicas = valueAt(object, wanted);
  if (replicas === undefined && mustHaveReplicas) {
    throw new StatusError(500, `the object has no ${wanted.join(".")}, and so no scale`);
  }
  return {
    kind: "Scale",
    apiVersion: "autoscaling/v1",
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
    spec: replicas ? { replicas } : {},
    status: { replicas: valueAt(object, observed) ?? 0, selector: selector(object) || undefined },
  };
}

const fieldsOf = (entry: ManagedFieldsEntry) => entry.fieldsV1 as FieldSet | undefined;
const identity = ({ manager, operation, subresource }: ManagedFieldsEntry) => `${manager} ${operation} ${subresource}`;

function managersOfScale(object: ApiObject, path: readonly string[]): ManagedFieldsEntry[] {
  const owners = (object.metadata.managedFields ?? []).filter((entry) => hasPath(fieldsOf(entry), path));
  return owners.map((entry) => ({ ...entry, apiVersion: "autoscaling/v1", fieldsV1: withPath(undefined, REPLICAS) }));
}

/**
 * One who updated is another manager in the scale's version. So its ownership comes back as a further entry, which
 * like any new one here has no time.
 */
function managersOfObject(object: ApiObject, scale: ApiObject, path: readonly string[]): ManagedFieldsEntry[] {
  const owners = (scale.metadata.managedFields ?? []).filter((entry) => hasPath(fieldsOf(entry), REPLICAS));
  const unmet = new Map(owners.map((entry) => [identity(entry), entry]));
  const known = (object.metadata.managedFields ?? []).map((entry) => ({
    ...entry,
    fieldsV1: withPath(fieldsOf(entry), path, entry.operation === "Apply" && unmet.delete(identity(entry))),
  }));
  const { apiVersion } = object;
  const fieldsV1 = withPath(undefined, path);
  const added = [...unmet.values()].map(({ time: _, ...entry }) => ({ ...entry, apiVersion, fieldsV1 }));
  const entries = [...known, ...added] as Parameters<typeof withManagers>[1];
  return withManagers(object, entries).metadata.managedFields ?? [];
}

/** Without a patch's type, the body replaces the scale. */
export async function writeScale(server: Server, write: Write, request: Patch | { body: unknown }): Promise<Outcome> {
  const { resource } = write;
  const { wanted } = resource.scaling as Scaling;
  const kind = (await findKind("autoscaling/v1", "Scale")) as AnyKind;
  const asScale: Write = { ...write, resource: { kind, group: "autoscaling", key: resource.key, isStored: false } };
  const old = read(server, write);
  const before = withMetadata(scaleOf(resource, old, false), { managedFields: managersOfScale(old, wanted) });
  const scale =
    "type" in request
      ? patched(server, asScale, before, request).object
      : tracked(server, asScale, before, addressed(asScale, decode(server, asScale, request.body)));

  const { uid = old.metadata.uid, resourceVersion = old.metadata.resourceVersion } = scale.metadata;
  if (uid !== old.metadata.uid) throw conflict(write, "uid");
  const { issues } = kind.validate(withMetadata(scale, { resourceVersion: undefined, managedFields: undefined }));
  const errors = issues.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw invalidObject(asScale.resource, write.name, errors);

  const change = wanted.reduceRight((value: unknown, key) => ({ [key]: value }), valueAt(scale, REPLICAS) ?? 0);
  const managedFields = managersOfObject(old, scale, wanted);
  const metadata = { resourceVersion, managedFields: managedFields.length > 0 ? managedFields : undefined };
  const { object } = await update(server, write, old, withMetadata(mergePatch(old, change), metadata));
  return { object: scaleOf(resource, object) };
}
