import type { PodSecurityLevel } from "../../types.js";

/** From the most lenient to the strictest. */
export const LEVELS: readonly PodSecurityLevel[] = ["privileged", "baseline", "restricted"];
