import type { Defaults } from "@kubewright/core-utils/rules";
import type { PriorityLevelConfiguration } from "../generated/types.js";

export const defaultPriorityLevelConfiguration: Defaults<PriorityLevelConfiguration> = ({ spec = {} }) => {
  const { exempt, limited } = spec;
  if (exempt) {
    exempt.nominalConcurrencyShares ??= 0;
    exempt.lendablePercent ??= 0;
  }
  if (limited) {
    limited.nominalConcurrencyShares ??= 30;
    limited.lendablePercent ??= 0;
  }
  const queuing = limited?.limitResponse?.queuing;
  if (queuing) {
    queuing.queues ??= 64;
    queuing.handSize ??= 8;
    queuing.queueLengthLimit ??= 50;
  }
};
