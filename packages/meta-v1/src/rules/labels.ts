import { byteLength, labelValue, qualifiedName, type TextFormat } from "@kubewright/core-utils";
import { type Check, ifKnown, unindexed } from "@kubewright/core-utils/rules";

type Entries = Readonly<Record<string, string>>;

/** Labels, or any map that selects by them. The server names the map, not the entry. */
export const labels: Check<Entries> = (map, at) => {
  for (const key in map) {
    const keyProblem = qualifiedName.problem(key);
    if (keyProblem) unindexed(at, key).asKey().invalid(keyProblem);
    const valueProblem = ifKnown(at, () => labelValue.problem(map[key] ?? ""));
    if (valueProblem) unindexed(at, key).invalid(valueProblem);
  }
};

/** An annotation's key is a label's key, but for letter case. */
export const annotationKey: Pick<TextFormat, "problem"> = {
  problem: (key) => qualifiedName.problem(key.toLowerCase()),
};

const annotationBytes = 256 * 1024;

export const annotations: Check<Entries> = (map, at) => {
  let characters = 0;
  for (const key in map) {
    const problem = annotationKey.problem(key);
    if (problem) unindexed(at, key).asKey().invalid(problem);
    characters += key.length + at.separately(() => map[key]?.length ?? 0);
  }
  // No character takes more than three bytes for each of its code units.
  if (characters * 3 <= annotationBytes) return;
  const size = at.separately(() => byteLength(Object.entries(map).flat().join("")));
  if (size > annotationBytes) {
    at.report("FieldValueTooLong", `must be at most ${annotationBytes} bytes in all, keys included, not ${size}`);
  }
};
