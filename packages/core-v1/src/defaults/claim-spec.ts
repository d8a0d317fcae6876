import type { Draft } from "@kubewright/core-utils/rules";
import type { PersistentVolumeClaimSpec } from "../generated/types.js";
import { defaultResourceList } from "./resource-list.js";

export function defaultClaimSpec(spec: Draft<PersistentVolumeClaimSpec>): void {
  spec.volumeMode ??= "Filesystem";
  defaultResourceList(spec.resources?.limits);
  defaultResourceList(spec.resources?.requests);
}
