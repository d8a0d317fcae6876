import { groupOf } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";

/** Whether a CustomResourceDefinition is that of a type. */
export function defines(definition: object, apiVersion: string, kind: string): boolean {
  return (
    valueAt(definition, ["spec", "group"]) === groupOf(apiVersion) &&
    valueAt(definition, ["spec", "names", "kind"]) === kind
  );
}
