import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultVolumeSpec } from "@kubewright/core-v1/shared/storage";
import type { VolumeAttachment } from "../generated/types.js";

export const defaultVolumeAttachment: Defaults<VolumeAttachment> = ({ spec }) => {
  if (spec?.source?.inlineVolumeSpec) defaultVolumeSpec(spec.source.inlineVolumeSpec);
};
