import type { Draft } from "@kubewright/core-utils/rules";
import type { Volume } from "../generated/types.js";

type SharedSources = Pick<Draft<Volume>, "azureDisk" | "hostPath" | "iscsi" | "rbd" | "scaleIO">;

/** The defaults that a pod's volume and a PersistentVolume have in common. */
export function defaultSharedVolumeSources({ azureDisk, hostPath, iscsi, rbd, scaleIO }: SharedSources): void {
  if (hostPath) hostPath.type ??= "";
  if (iscsi) iscsi.iscsiInterface ??= "default";
  if (azureDisk) {
    azureDisk.cachingMode ??= "ReadWrite";
    azureDisk.fsType ??= "ext4";
    azureDisk.kind ??= "Shared";
    azureDisk.readOnly ??= false;
  }
  if (rbd) {
    rbd.keyring ??= "/etc/ceph/keyring";
    rbd.pool ??= "rbd";
    rbd.user ??= "admin";
  }
  if (scaleIO) {
    scaleIO.fsType ??= "xfs";
    scaleIO.storageMode ??= "ThinProvisioned";
  }
}
