import {
  all,
  between,
  type Draft,
  fields,
  forbidden,
  nonNegative,
  oneOf,
  orEmpty,
  positive,
  type Rule,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type {
  LimitResponse,
  PriorityLevelConfiguration,
  PriorityLevelConfigurationSpec,
  QueuingConfiguration,
} from "../generated/types.js";
import { typedConditions } from "./conditions.js";
import { catchAllLevel, fixedSpec } from "./mandatory.js";

/** Tells v1beta3, where zero shares mean "not set", that zero is meant. */
export const zeroSharesAnnotation = "flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares";

// A flow's queues are dealt from one hash of this many bits.
const hashBits = 60;

const handFitsQueues: Rule<QueuingConfiguration> = ({ handSize = 0, queues = 0 }, at) => {
  if (handSize <= 0) return;
  if (handSize > queues) at.field("handSize").invalid(`must be at most queues, which is ${at.show(queues)}`);
  else if (Math.log2(queues) * handSize > hashBits) {
    at.field("handSize").invalid(`must be at most ${Math.floor(hashBits / Math.log2(queues))} for so many queues`);
  }
};

const queuing: Rule<QueuingConfiguration> = all(
  fields({ queueLengthLimit: positive, queues: between(1, 10_000_000), handSize: positive }),
  handFitsQueues,
);

const limitResponse: Rule<LimitResponse> = all(
  fields({ type: orEmpty(oneOf("Queue", "Reject")) }),
  when(({ type }) => type === "Queue", fields({ queuing: requiredAnd(queuing) })),
  when(({ type }) => type === "Reject", fields({ queuing: forbidden("can be set only when type is Queue") })),
);

const shares = { nominalConcurrencyShares: nonNegative, lendablePercent: between(0, 100) };

const spec: Rule<PriorityLevelConfigurationSpec> = all(
  fields({ type: orEmpty(oneOf("Exempt", "Limited")) }),
  when(
    ({ type }) => type === "Exempt",
    fields({ exempt: fields(shares), limited: forbidden("can be set only when type is Limited") }),
  ),
  when(
    ({ type }) => type === "Limited",
    fields({
      limited: requiredAnd(fields({ ...shares, borrowingLimitPercent: nonNegative, limitResponse })),
      exempt: forbidden("can be set only when type is Exempt"),
    }),
  ),
);

const exemptByName: Rule<PriorityLevelConfiguration> = when(
  ({ metadata, spec }) => (metadata?.name === "exempt") !== (spec?.type === "Exempt"),
  (_, at) => at.field("spec", "type").invalid("must be Exempt for the level named exempt, and Limited for all others"),
);

const noZeroSharesAnnotation: Rule<PriorityLevelConfiguration> = ({ metadata }, at) => {
  if (metadata?.annotations?.[zeroSharesAnnotation] === undefined) return;
  const place = at.field("metadata", "annotations").inside(zeroSharesAnnotation);
  place.forbidden("has a meaning only in v1beta3; set nominalConcurrencyShares to 0 instead");
};

/** What every version asks. */
export const priorityLevel: Rule<PriorityLevelConfiguration> = all(
  fields({ spec }),
  exemptByName,
  fixedSpec<Draft<PriorityLevelConfigurationSpec>>("exempt", { type: "Exempt" }, "exempt"),
  fixedSpec("catch-all", catchAllLevel),
);

export const priorityLevelConfigurationRules: KindRules<PriorityLevelConfiguration> = {
  statusUpdate: typedConditions,
  setsGeneration: true,
  always: all(priorityLevel, noZeroSharesAnnotation),
};
