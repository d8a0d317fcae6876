import type { Check } from "../check.js";

const RESTRICTED = [
  "configMap",
  "csi",
  "downwardAPI",
  "emptyDir",
  "ephemeral",
  "persistentVolumeClaim",
  "projected",
  "secret",
];

/** Baseline rules out hostPath, and restricted has a list. A server from 1.33 on adds image to it, in every version. */
export const volumes: Check = ({ spec, isRestricted, release }) => {
  const allowed = release >= 33 ? [...RESTRICTED, "image"].sort() : RESTRICTED;
  const message = `must be another type of volume${isRestricted ? `: ${allowed.join(", ")}` : ""}`;
  return (spec.volumes ?? []).flatMap((volume, index) => {
    const type = Object.entries(volume).find(([field, value]) => field !== "name" && value)?.[0];
    const isAllowed = isRestricted ? allowed.includes(type ?? "") : type !== "hostPath";
    return isAllowed ? [] : { path: ["spec", "volumes", index, ...(type ? [type] : [])], message };
  });
};
