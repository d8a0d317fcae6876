import type { Check } from "../check.js";

export const hostNamespaces: Check = ({ spec }) =>
  (["hostNetwork", "hostPID", "hostIPC"] as const)
    .filter((field) => spec[field])
    .map((field) => ({ path: ["spec", field], message: "must be false or left out" }));
