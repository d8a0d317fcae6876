import type { Explanations } from "./index.js";

export const warningCodes: Explanations = {};
