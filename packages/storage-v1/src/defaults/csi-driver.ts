import { type Defaults, isGateOnIn } from "@kubewright/core-utils/rules";
import type { CSIDriver } from "../generated/types.js";

export const defaultCSIDriver: Defaults<CSIDriver> = ({ spec }, release, gates) => {
  if (!spec) return;
  spec.attachRequired ??= true;
  spec.fsGroupPolicy ??= "ReadWriteOnceWithFSType";
  spec.podInfoOnMount ??= false;
  spec.requiresRepublish ??= false;
  if (isGateOnIn(release, gates, "SELinuxMountReadWriteOncePod")) spec.seLinuxMount ??= false;
  spec.storageCapacity ??= false;
  if (!spec.volumeLifecycleModes?.length) spec.volumeLifecycleModes = ["Persistent"];
};
