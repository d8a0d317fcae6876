import type { Place } from "@kubewright/core-utils/rules";

interface WithConditions {
  status?: { conditions?: readonly { type?: string | undefined }[] | undefined } | undefined;
}

/** Each condition has a type of its own. */
export function typedConditions({ status }: WithConditions, _before: unknown, top: Place): void {
  const types = (status?.conditions ?? []).map(({ type }) => type);
  for (const [index, type] of types.entries()) {
    const at = top.field("status", "conditions").index(index).field("type");
    if (types.indexOf(type) < index) at.report("FieldValueDuplicate", "repeats an earlier condition's");
    if (!type) at.required();
  }
}
