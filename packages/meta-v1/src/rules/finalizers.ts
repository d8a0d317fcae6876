import { qualifiedName } from "@kubewright/core-utils";
import { all, type Check, each, must, unindexed, when } from "@kubewright/core-utils/rules";

const standard = ["kubernetes", "orphan", "foregroundDeletion"];

function isStandardOrPrefixed(name: string): boolean {
  return name.includes("/") || standard.includes(name);
}

const advice = `must have a domain, as example.com/cleanup does, or be one of ${standard.join(", ")}`;

/** What most kinds ask of a finalizer, on top of `finalizers`. */
export const standardOrPrefixed: Check<string> = must(isStandardOrPrefixed, advice);

/** What every kind asks. */
export const finalizers: Check<readonly string[]> = all(
  each(qualifiedName, unindexed),
  when(
    (names) => names.includes("orphan") && names.includes("foregroundDeletion"),
    (_, at) => at.invalid("can hold orphan or foregroundDeletion, but not both"),
  ),
);
