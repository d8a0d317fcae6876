import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["FlowSchema.spec", "PriorityLevelConfiguration.spec", "LimitedPriorityLevelConfiguration.limitResponse"],
  enums: {
    "FlowDistinguisherMethod.type": ["ByNamespace", "ByUser"],
    "LimitResponse.type": ["Queue", "Reject"],
    "PriorityLevelConfigurationSpec.type": ["Exempt", "Limited"],
    "Subject.kind": ["Group", "ServiceAccount", "User"],
  },
  defaulted: {
    ExemptPriorityLevelConfiguration: ["lendablePercent", "nominalConcurrencyShares"],
    FlowSchemaSpec: ["matchingPrecedence"],
    LimitedPriorityLevelConfiguration: ["lendablePercent", "nominalConcurrencyShares"],
    QueuingConfiguration: ["handSize", "queueLengthLimit", "queues"],
  },
  kinds: {
    "v1/FlowSchema": { since: 29 },
    "v1/PriorityLevelConfiguration": { since: 29 },
    "v1beta3/FlowSchema": { since: 26, deprecatedSince: 29 },
    "v1beta3/PriorityLevelConfiguration": { since: 26, deprecatedSince: 29 },
  },
};
