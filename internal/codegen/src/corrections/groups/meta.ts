import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  optional: { "Condition.message": "the server takes an empty message" },
  enums: {
    "Condition.status": ["True", "False", "Unknown"],
    "LabelSelectorRequirement.operator": ["In", "NotIn", "Exists", "DoesNotExist"],
    "ManagedFieldsEntry.operation": ["Apply", "Update"],
    "Status.status": ["Success", "Failure"],
    "DeleteOptions.propagationPolicy": ["Orphan", "Background", "Foreground"],
  },
  retired: { ObjectMeta: [{ name: "clusterName", type: { scalar: "string" }, zero: "omitted", until: 24 }] },
};
