import type { Explanations } from "./index.js";

export const customResourceCodes: Explanations = {};
