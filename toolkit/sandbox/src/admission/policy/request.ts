/** A write as policies and webhooks are shown it. */
import type { AdmissionInputs } from "@kubewright/cel/shared/admission";
import { groupOf, UNKNOWN } from "@kubewright/core-utils";
import type { ApiObject } from "../../object.js";
import { inVersion } from "../../resources/conversion.js";
import { type Resource, versionOf } from "../../resources/resource.js";
import { StatusError } from "../../status.js";
import { entryAt, read } from "../../writes/commit.js";
import { scaleOf } from "../../writes/scale.js";
import { SYSTEM } from "../../writes/write.js";
import type { AdmissionRequest } from "../plugin.js";

/** No policy or webhook may stand in the way of changing one. What the sandbox writes of itself passes too. */
export function isExempt({ server, write, operation }: AdmissionRequest): boolean {
  // A delete of nothing is answered before admission.
  if (operation === "DELETE" && !entryAt(server, write)) return true;
  return write.user === SYSTEM || write.resource.group === "admissionregistration.k8s.io";
}

/** Empty while a name is yet to be generated. */
export function nameOf({ write, object }: AdmissionRequest): string {
  return write.name || (object?.metadata.name ?? "");
}

export interface Objects {
  readonly object: ApiObject | undefined;
  readonly oldObject: ApiObject | undefined;
}

/** A write to the scale shows a Scale, and a delete what is stored. */
export function objectsOf({ server, write, operation, object, oldObject }: AdmissionRequest): Objects {
  if (operation === "DELETE") return { object, oldObject: read(server, write) };
  if (write.subresource !== "scale") return { object, oldObject };
  const asScale = (whole: ApiObject | undefined) => whole && scaleOf(write.resource, whole, false);
  return { object: asScale(object), oldObject: asScale(oldObject) };
}

/** What expressions see of a request that matched in the version of `resource`. */
export function inputsOf(request: AdmissionRequest, resource: Resource): AdmissionInputs {
  const { object, oldObject } = objectsOf(request);
  const sent = (object ?? oldObject) as ApiObject;
  // A Scale or an Eviction is the same whatever version it is sent through.
  const isOwnKind = sent.kind === request.write.resource.kind.kind;
  const convert = (one: ApiObject | undefined) => (one && isOwnKind ? converted(request, one, resource) : one);
  return {
    object: convert(object),
    oldObject: convert(oldObject),
    request: attributesOf(request, resource, sent, isOwnKind ? resource.kind : sent),
  };
}

/** Where the sandbox cannot convert, the metadata is all that is known. */
function converted({ server, write }: AdmissionRequest, object: ApiObject, to: Resource): object {
  try {
    return inVersion(server, { resource: write.resource, object }, to);
  } catch (error) {
    if (!(error instanceof StatusError)) throw error;
    const unknown = [...to.kind.shape.fields().keys()].map((name) => [name, UNKNOWN]);
    const { kind, metadata } = object;
    return { ...Object.fromEntries(unknown), apiVersion: to.kind.apiVersion, kind, metadata };
  }
}

type Typed = Pick<ApiObject, "apiVersion" | "kind">;

const groupVersion = (apiVersion: string) => ({ group: groupOf(apiVersion), version: versionOf(apiVersion) });
const kindOf = ({ apiVersion, kind }: Typed) => ({ ...groupVersion(apiVersion), kind });
const resourceOf = ({ kind }: Resource) => ({ ...groupVersion(kind.apiVersion), resource: kind.plural });

const UNKNOWN_USER = { username: UNKNOWN, uid: UNKNOWN, groups: UNKNOWN, extra: UNKNOWN };

/** These depend on the client and its flags. */
const WRITE_OPTIONS = { fieldManager: UNKNOWN, fieldValidation: UNKNOWN };
const OPTIONS = {
  CREATE: { kind: "CreateOptions", ...WRITE_OPTIONS },
  UPDATE: { kind: "UpdateOptions", ...WRITE_OPTIONS },
  DELETE: {
    kind: "DeleteOptions",
    gracePeriodSeconds: UNKNOWN,
    orphanDependents: UNKNOWN,
    preconditions: UNKNOWN,
    propagationPolicy: UNKNOWN,
  },
};

/** The server leaves out a text that is empty, so that reading it is an error. */
function attributesOf(request: AdmissionRequest, matched: Resource, sent: Typed, shown: Typed): object {
  const { server, write, operation } = request;
  const { resource, subresource, dryRun, user } = write;
  return {
    uid: "",
    kind: kindOf(shown),
    resource: resourceOf(matched),
    subResource: subresource || undefined,
    requestKind: kindOf(sent),
    requestResource: resourceOf(resource),
    requestSubResource: subresource || undefined,
    name: nameOf(request) || undefined,
    namespace: (resource.key === "namespaces" ? write.name : write.namespace) || undefined,
    operation,
    userInfo: user === server.user ? user : UNKNOWN_USER,
    object: null,
    oldObject: null,
    dryRun,
    options: { apiVersion: "meta.k8s.io/v1", ...OPTIONS[operation], dryRun: dryRun ? ["All"] : undefined },
  };
}

/** Absent for a cluster-wide object, a Namespace among them. It comes without its type, owners and managers. */
export function namespaceOf({ server, write }: AdmissionRequest): object | undefined {
  const namespace = server.store.get("namespaces", "", write.namespace)?.object;
  if (!namespace) return undefined;
  const unknown = server.presumedNamespaces.has(write.namespace) && { labels: UNKNOWN, annotations: UNKNOWN };
  const metadata = { ...namespace.metadata, managedFields: undefined, ownerReferences: undefined, ...unknown };
  return { metadata, spec: namespace.spec, status: namespace.status };
}
