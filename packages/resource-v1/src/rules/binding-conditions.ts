import { qualifiedName } from "@kubewright/core-utils";
import { all, type Check, each, fields, must, unique } from "@kubewright/core-utils/rules";
import { limited } from "./lists.js";

interface Binding {
  bindingConditions?: string[];
  bindingFailureConditions?: string[];
}

const conditionTypes: Check<readonly string[]> = all(limited(4, each(qualifiedName)), unique);

const paired: Check<Binding> = ({ bindingConditions: ready = [], bindingFailureConditions: failed = [] }, at) => {
  if (ready.length === 0 && failed.length > 0)
    at.field("bindingConditions").invalid("is needed with bindingFailureConditions");
  if (failed.length === 0 && ready.length > 0)
    at.field("bindingFailureConditions").invalid("is needed with bindingConditions");
  each<string>(must((type) => !ready.includes(type), "must not also be in bindingConditions"))(
    failed,
    at.field("bindingFailureConditions"),
  );
};

export const bindingConditions: Check<Binding> = all(
  fields({ bindingConditions: conditionTypes, bindingFailureConditions: conditionTypes }),
  paired,
);
