import { type Check, must } from "@kubewright/core-utils/rules";

/** A list in which `*` stands for everything. */
export const wildcardAlone: Check<readonly string[]> = must(
  (items) => items.length < 2 || !items.includes("*"),
  'must be "*" alone, or a list without "*"',
);
