import type { CustomResourceDefinition } from "@kubewright/apiextensions-v1";
import { type AnyKind, inRange } from "@kubewright/core-utils";
import type { Strategy } from "../strategies/strategy.js";

/** One version of a kind, as the server serves it. */
export interface Resource extends Strategy {
  readonly kind: AnyKind;
  /** Empty for the core group. */
  readonly group: string;
  /** Such as `deployments.apps`. The versions of a resource share it, and so their objects. */
  readonly key: string;
  /** False for a kind that is only ever sent, such as a review. */
  readonly isStored: boolean;
  /** Set for a custom resource. */
  readonly definition?: CustomResourceDefinition;
  /** The version in which a custom resource is stored. */
  readonly storage?: () => Resource;
}

/** A kind lists the subresources of all releases, and its status may be newer than it is. */
export function subresourcesOf({ kind }: Resource, release: number): string[] {
  return kind.subresources.filter((name) => name !== "status" || inRange(release, kind.shape.fields().get(name) ?? {}));
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}
