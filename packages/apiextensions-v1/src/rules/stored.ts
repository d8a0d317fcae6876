/** The CRD that an update replaces. */
import { type Draft, oldObject, type Place } from "@kubewright/core-utils/rules";
import type { CustomResourceDefinition, CustomResourceDefinitionSpec } from "../generated/types.js";
import type { Schema } from "./schema/walk.js";

export type Definition = Draft<CustomResourceDefinition>;

export function storedSpec(at: Place): Draft<CustomResourceDefinitionSpec> | undefined {
  return oldObject<CustomResourceDefinition>(at)?.spec;
}

export function storedSchemas(at: Place): Schema[] {
  return storedSpec(at)?.versions?.flatMap((version) => version.schema?.openAPIV3Schema ?? []) ?? [];
}

/** A manifest has no uid and no status yet, and is established moments after it is applied. */
export function isEstablished({ metadata, status }: Definition): boolean {
  if (metadata?.uid === undefined) return true;
  return status?.conditions?.some(({ type, status }) => type === "Established" && status === "True") ?? false;
}
