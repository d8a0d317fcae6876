import type { Cel } from "../custom-behaviour.js";
import { evaluateRules } from "./evaluate-rules.js";

/** Evaluates `x-kubernetes-validations`. It has an entry point of its own, so that kinds without rules never load it. */
export const cel: Cel = { evaluateRules };
