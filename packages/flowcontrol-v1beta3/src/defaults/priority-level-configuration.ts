import type { Defaults } from "@kubewright/core-utils/rules";
import {
  defaultPriorityLevelConfiguration as defaultStable,
  zeroSharesAnnotation,
} from "@kubewright/flowcontrol-v1/shared";
import type { PriorityLevelConfiguration } from "../generated/types.js";

export const defaultPriorityLevelConfiguration: Defaults<PriorityLevelConfiguration> = (level, release) => {
  const annotations = level.metadata?.annotations;
  const limited = level.spec?.limited;
  if (annotations?.[zeroSharesAnnotation] !== undefined) {
    if (limited) limited.nominalConcurrencyShares ??= 0;
    // The server keeps the annotation only while it is needed, and never its value.
    if (limited?.nominalConcurrencyShares === 0) annotations[zeroSharesAnnotation] = "";
    else delete annotations[zeroSharesAnnotation];
  }
  defaultStable(level, release);
};
