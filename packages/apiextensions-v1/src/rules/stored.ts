/** The CRD that an update replaces. */

import type { Draft } from "@kubewright/core-utils/rules";
import { isManifest } from "@kubewright/meta-v1/shared";
import type { CustomResourceDefinition } from "../generated/types.js";
import type { Schema } from "./schema/walk.js";

export type Definition = Draft<CustomResourceDefinition>;

export function schemasOf({ spec }: Definition): Schema[] {
  return spec?.versions?.flatMap((version) => version.schema?.openAPIV3Schema ?? []) ?? [];
}

/** A manifest has no uid and no status yet, and is established moments after it is applied. */
export function isEstablished(definition: Definition): boolean {
  if (isManifest(definition)) return true;
  return (
    definition.status?.conditions?.some(({ type, status }) => type === "Established" && status === "True") ?? false
  );
}
