import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  optional: {
    "CustomResourceDefinitionVersion.served": "the server takes an absent flag as false",
    "CustomResourceDefinitionVersion.storage": "only the stored version needs it",
  },
  required: ["CustomResourceDefinitionVersion.schema", "CustomResourceValidation.openAPIV3Schema"],
  gates: {
    "CustomResourceDefinitionVersion.selectableFields": { name: "CustomResourceFieldSelectors", onSince: 31 },
    "ValidationRule.optionalOldSelf": { name: "CRDValidationRatcheting", onSince: 30 },
  },
  enums: {
    "CustomResourceColumnDefinition.type": ["boolean", "date", "integer", "number", "string"],
    "CustomResourceColumnDefinition.format": [
      "byte",
      "date",
      "date-time",
      "double",
      "float",
      "int32",
      "int64",
      "password",
    ],
    "CustomResourceConversion.strategy": ["None", "Webhook"],
    "CustomResourceDefinitionSpec.scope": ["Cluster", "Namespaced"],
    "JSONSchemaProps.type": ["array", "boolean", "integer", "number", "object", "string"],
    "JSONSchemaProps.x-kubernetes-list-type": ["atomic", "map", "set"],
    "JSONSchemaProps.x-kubernetes-map-type": ["atomic", "granular"],
  },
  defaulted: {
    CustomResourceDefinitionSpec: ["conversion", "names.listKind", "names.singular"],
    ServiceReference: ["port"],
  },
  kinds: { CustomResourceDefinition: { since: 16 } },
};
