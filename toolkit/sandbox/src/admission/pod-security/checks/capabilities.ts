import { quote } from "@kubewright/core-utils";
import { type Check, inContainers, reportWhere } from "../check.js";

/** What container runtimes grant by default, less NET_RAW. */
const BASELINE = [
  "AUDIT_WRITE",
  "CHOWN",
  "DAC_OVERRIDE",
  "FOWNER",
  "FSETID",
  "KILL",
  "MKNOD",
  "NET_BIND_SERVICE",
  "SETFCAP",
  "SETGID",
  "SETPCAP",
  "SETUID",
  "SYS_CHROOT",
];

/** From 1.22 on, restricted drops them all and takes back only one. */
export const capabilities: Check = (review) => {
  const isStrict = review.isRestricted && review.version >= 22;
  if (isStrict && review.isExemptAsWindows) return [];
  const allowed = isStrict ? ["NET_BIND_SERVICE"] : BASELINE;
  const settings = inContainers(review, "capabilities");
  const added = settings.flatMap(({ value, path }) =>
    (value?.add ?? []).flatMap((name, index) => {
      const message = `${quote(name)} cannot be added, only ${allowed.join(", ")}`;
      return allowed.includes(name) ? [] : { path: [...path, "add", index], message };
    }),
  );
  const kept = reportWhere(isStrict ? settings : [], (one) => !one?.drop?.includes("ALL"), "must include ALL", "drop");
  return [...kept, ...added];
};
