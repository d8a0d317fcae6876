import type { Draft } from "@kubewright/core-utils/rules";
import type { DownwardAPIProjection, Volume } from "../generated/types.js";
import { defaultClaimSpec } from "./claim-spec.js";
import { defaultPullPolicy } from "./image.js";
import { defaultSharedVolumeSources } from "./shared-volume-sources.js";

const fileMode = 0o644;

function defaultPodFiles(source: Draft<DownwardAPIProjection> | undefined): void {
  for (const { fieldRef } of source?.items ?? []) if (fieldRef) fieldRef.apiVersion ??= "v1";
}

function hasSource(volume: Draft<Volume>): boolean {
  for (const field in volume) if (field !== "name") return true;
  return false;
}

export function defaultVolume(volume: Draft<Volume>): void {
  if (!hasSource(volume)) volume.emptyDir = {};
  const { configMap, secret, downwardAPI, projected, ephemeral, image } = volume;
  if (configMap) configMap.defaultMode ??= fileMode;
  if (secret) secret.defaultMode ??= fileMode;
  if (downwardAPI) downwardAPI.defaultMode ??= fileMode;
  defaultPodFiles(downwardAPI);
  if (projected) projected.defaultMode ??= fileMode;
  for (const source of projected?.sources ?? []) {
    if (source.serviceAccountToken) source.serviceAccountToken.expirationSeconds ??= 3600;
    defaultPodFiles(source.downwardAPI);
  }
  if (ephemeral?.volumeClaimTemplate?.spec) defaultClaimSpec(ephemeral.volumeClaimTemplate.spec);
  if (image) image.pullPolicy ??= defaultPullPolicy(image.reference);
  defaultSharedVolumeSources(volume);
}
