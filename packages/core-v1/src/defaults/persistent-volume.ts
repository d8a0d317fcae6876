import type { Defaults, Draft } from "@kubewright/core-utils/rules";
import type { PersistentVolume, PersistentVolumeSpec } from "../generated/types.js";
import { defaultResourceList } from "./resource-list.js";
import { defaultSharedVolumeSources } from "./shared-volume-sources.js";

/** What holds also for the spec inside a VolumeAttachment. */
export function defaultVolumeSpec(spec: Draft<PersistentVolumeSpec>): void {
  defaultResourceList(spec.capacity);
  defaultSharedVolumeSources(spec);
}

export const defaultPersistentVolume: Defaults<PersistentVolume> = ({ spec }) => {
  if (!spec) return;
  spec.persistentVolumeReclaimPolicy ??= "Retain";
  spec.volumeMode ??= "Filesystem";
  defaultVolumeSpec(spec);
};
