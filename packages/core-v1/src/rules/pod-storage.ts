/** A pod's volumes, and the references to them. */
import { type Draft, ifKnown, type Place, passes, type Rule, warnDroppedBy } from "@kubewright/core-utils/rules";
import type { PodSpec, Volume } from "../generated/types.js";
import { checkContainersWith } from "./pod-containers.js";
import { isDroppedVolume } from "./pod-gates.js";
import { volume as volumeRule } from "./volume.js";
import { checkDevices, checkMounts, type PodVolumes, shifted } from "./volume-mounts.js";

export interface StorageOptions {
  /** Volumes that a controller puts first, in place of the pod's own of the same names. */
  readonly added?: readonly { readonly volume: Draft<Volume>; readonly at: Place }[];
  /** A further rule on each volume. */
  readonly volume?: Rule<Volume>;
}

function register(volume: Draft<Volume>, at: Place, volumes: PodVolumes, options: StorageOptions): void {
  const isValid = passes(at, () => {
    volumeRule(volume, at);
    at.separately(() => options.volume?.(volume, at));
  });
  const name = ifKnown(at, () => volume.name ?? "");
  if (name === undefined) volumes.complete = false;
  else if (volumes.valid.has(name)) at.field("name").duplicate();
  else if (isValid) volumes.valid.set(name, volume);
  else volumes.refused.add(name);
}

export function checkStorage(spec: Draft<PodSpec>, at: Place, options: StorageOptions = {}): void {
  const { added = [] } = options;
  const own = ifKnown(at, () => spec.volumes ?? []);
  const volumes: PodVolumes = { valid: new Map(), refused: new Set(), dropped: new Set(), complete: !!own };

  for (const entry of added) register(entry.volume, entry.at, volumes, options);
  const replaced = added.length > 0 ? new Set(added.map(({ volume }) => volume.name)) : undefined;
  const listAt = at.field("volumes");
  let serverIndex = added.length;
  for (let index = 0; own && index < own.length; index++) {
    at.separately(() => {
      const volume = own[index] as Draft<Volume>;
      if (at.separately(() => isDroppedVolume(volume, at))) {
        warnDroppedBy(listAt.index(index).field("image"), "ImageVolume", "this volume and its mounts");
        const name = ifKnown(at, () => volume.name ?? "");
        volumes.dropped.add(name ?? "");
        volumes.complete &&= name !== undefined;
      } else if (!replaced?.has(volume.name)) {
        register(volume, shifted(listAt, index, serverIndex++), volumes, options);
      }
    });
  }
  checkContainersWith("volumeMounts", checkMounts, spec, at, volumes);
  checkContainersWith("volumeDevices", checkDevices, spec, at, volumes);
}
