import { byteLength, type Check, labelValue, qualifiedName, type TextFormat, unindexed } from "@kubewright/core-utils";

type Entries = Readonly<Record<string, string>>;

/** Labels, or any map that selects by them. The server names the map, not the entry. */
export const labels: Check<Entries> = (map, at) => {
  for (const key in map) {
    const keyProblem = qualifiedName.problem(key);
    if (keyProblem) unindexed(at, key).asKey().invalid(keyProblem);
    // Reading a value that is not known would suspend the entries after it.
    const valueProblem = at.separately(() => labelValue.problem(map[key] ?? ""));
    if (valueProblem) unindexed(at, key).invalid(valueProblem);
  }
};

/** An annotation's key is a label's key, but for letter case. */
export const annotationKey: Pick<TextFormat, "problem"> = {
  problem: (key) => qualifiedName.problem(key.toLowerCase()),
};

const annotationBytes = 256 * 1024;

export const annotations: Check<Entries> = (map, at) => {
  let size = 0;
  for (const key in map) {
    const problem = annotationKey.problem(key);
    if (problem) unindexed(at, key).asKey().invalid(problem);
    size += byteLength(key) + at.separately(() => byteLength(map[key] ?? ""));
  }
  if (size > annotationBytes) {
    at.report("FieldValueTooLong", `must be at most ${annotationBytes} bytes in all, keys included, not ${size}`);
  }
};
