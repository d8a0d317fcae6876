/** The rules and defaults for persistent volumes, for Kubewright's other packages. */

export { defaultVolumeSpec } from "../defaults/persistent-volume.js";
export { accessModes } from "../rules/claim-spec.js";
export { csiDriverName } from "../rules/csi-driver-name.js";
export { checkSource } from "../rules/persistent-volume-sources.js";
export { addsEmptyMap, type Entries } from "../rules/stored-data.js";
