/** The object that a mutating policy changes, and how a change gets back into the request. */
import { findKind } from "@kubewright/catalog";
import type { AnyKind } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { isMergeError, jsonPatch, mergePatch } from "@kubewright/merge";
import { applyConfiguration, isFailedTest } from "@kubewright/merge/shared";
import type { ApiObject } from "../../object.js";
import { inVersion } from "../../resources/conversion.js";
import type { Resource } from "../../resources/resource.js";
import { StatusError } from "../../status.js";
import { addressed, decode } from "../../writes/decode.js";
import type { AdmissionRequest } from "../plugin.js";
import { objectsOf } from "./request.js";

/** What a mutation has made is no object of its kind. */
export class UnreadableResult extends Error {}

/** Both throw a `MergeError` or an `UnreadableResult`, and then change nothing. */
export interface Target {
  apply(configuration: object): void;
  patch(operations: readonly object[]): void;
}

/** Undefined if the sandbox cannot convert the object to the version of `matched`. */
export async function targetOf(request: AdmissionRequest, matched: Resource): Promise<Target | undefined> {
  const { server, write } = request;
  const whole = request.object as ApiObject;
  const sent = objectsOf(request).object as ApiObject;
  const isOwnKind = sent.kind === write.resource.kind.kind;
  const { group, key } = matched;
  const resource = isOwnKind
    ? matched
    : { kind: (await findKind(sent.apiVersion, sent.kind)) as AnyKind, group, key, isStored: false };
  let before: ApiObject;
  try {
    before = isOwnKind ? inVersion(server, { resource: write.resource, object: sent }, resource) : sent;
  } catch (error) {
    if (error instanceof StatusError) return undefined;
    throw error;
  }

  /** Decoding fills in the defaults of what was added. A custom resource just loses its unknown fields. */
  function replaceWith(changed: ApiObject): void {
    const fieldValidation = resource.kind.shape.custom ? "Ignore" : "Strict";
    const unreadable = (problem: string) => new UnreadableResult(problem) as StatusError;
    const decoded = addressed(write, decode(server, { ...write, resource, fieldValidation }, changed, unreadable));
    const next = isOwnKind ? inVersion(server, { resource, object: decoded }, write.resource) : fromView(decoded);
    for (const name of Object.keys(whole)) delete whole[name];
    Object.assign(whole, next);
  }

  function fromView(view: ApiObject): ApiObject {
    if (write.subresource !== "scale") return view;
    const replicas = valueAt(view, ["spec", "replicas"]) ?? 0;
    return mergePatch(
      whole,
      write.resource.scaling?.wanted.reduceRight((value: unknown, name) => ({ [name]: value }), replicas),
    );
  }

  return {
    apply(configuration) {
      const { apiVersion, kind } = before;
      replaceWith(applyConfiguration(resource.kind, before, { ...configuration, apiVersion, kind }, server.release));
    },
    patch(operations) {
      try {
        replaceWith(jsonPatch(before, operations));
      } catch (error) {
        // That is how a patch says that it is not needed.
        if (!isMergeError(error) || !isFailedTest(error)) throw error;
      }
    },
  };
}
