import { nearest, quote } from "@kubewright/core-utils";

/** A misspelt name in an option would otherwise switch off nothing, in silence. */
export function checkNames(option: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const guess = nearest(unknown, known);
  const advice = guess ? `did you mean ${quote(guess)}?` : `it takes ${known.join(", ")}`;
  throw new RangeError(`${option} has the unknown name ${quote(unknown)}; ${advice}`);
}
