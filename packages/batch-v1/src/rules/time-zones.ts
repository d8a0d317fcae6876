import { nearest } from "@kubewright/core-utils";
import { type Check, hidesValues, warn } from "@kubewright/core-utils/rules";
import { zonesByArea } from "./time-zone-names.js";

let listed: ReadonlySet<string> | undefined;

function listedZones(): ReadonlySet<string> {
  listed ??= new Set(
    Object.entries(zonesByArea).flatMap(([area, places]) => places.split(/\s+/).map((place) => area + place)),
  );
  return listed;
}

// `Intl` alone would not do: it ignores letter case, and takes offsets and abbreviations that the server does not.
// It still knows the zones that are newer than the list.
function isZone(name: string): boolean {
  return listedZones().has(name) || (Intl.supportedValuesOf?.("timeZone").includes(name) ?? false);
}

export const timeZone: Check<string> = (name, at) => {
  if (isZone(name)) return;
  if (name === "posixrules" || name === "localtime" || isZone(name.replace(/^(?:posix|right)\//, ""))) {
    warn(
      at,
      "cron-job/unportable-time-zone",
      "is a file that only some servers' systems have: use a plain IANA name such as Europe/Paris",
    );
    return;
  }
  const guess = hidesValues(at) ? undefined : nearest(name, [...listedZones()]);
  at.invalid(`must be an IANA time zone such as Europe/Paris or Etc/UTC${guess ? ` (did you mean "${guess}"?)` : ""}`);
};
