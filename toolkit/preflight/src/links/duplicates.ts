import { quote } from "@kubewright/core-utils";
import { sameValue } from "@kubewright/core-utils/rules";
import { errorUnless, type Link } from "./model/context.js";
import { describe, type Held } from "./model/held.js";

/** Helm makes a hook at another time than the rest of a release, and deletes what has its name first. */
const isHook = ({ written }: Held): boolean => written.at("metadata", "annotations", "helm.sh/hook").isSet;

const contentOf = ({ written }: Held): object => ({
  ...(written.value as object),
  metadata: { ...(written.at("metadata").value as object), namespace: undefined },
});

/** Inputs that claim the name of an earlier one. */
export const duplicates: Link = () => {
  const earlier = new Map<string, Held>();
  return function* (subject) {
    const { type, namespace, name, written } = subject;
    if (name === undefined || isHook(subject)) return;
    const key = `${type}/${namespace}/${name}`;
    const other = earlier.get(key);
    earlier.set(key, subject);
    if (!other) return;
    const fact = `${describe(subject)} is given more than once${namespace && ` in namespace ${quote(namespace)}`}`;
    const isCopy = sameValue(contentOf(other), contentOf(subject));
    const message = isCopy ? fact : `${fact}, with different contents; this one would undo the earlier`;
    const excuse = isCopy ? "the copies are alike" : undefined;
    yield errorUnless(excuse, written.at("metadata", "name"), "links/duplicate-name", message, "FieldValueDuplicate");
  };
};
