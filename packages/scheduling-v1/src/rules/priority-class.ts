import {
  all,
  changeForbidden,
  changes,
  fields,
  firstOf,
  immutable,
  oneOf,
  type Rule,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import type { PriorityClass } from "../generated/types.js";

const highestForUsers = 1_000_000_000;

const systemClasses: ReadonlyMap<string, number> = new Map([
  ["system-cluster-critical", 2_000_000_000],
  ["system-node-critical", 2_000_001_000],
]);

const reservedForSystem: Rule<PriorityClass> = (priorityClass, at) => {
  const name = effectiveName(priorityClass.metadata);
  const systemValue = systemClasses.get(name);
  if (!name.startsWith("system-")) {
    if ((priorityClass.value ?? 0) > highestForUsers) at.field("value").forbidden(`must be at most ${highestForUsers}`);
  } else if (systemValue === undefined) {
    at.field("metadata", "name").forbidden('must not begin with "system-", which Kubernetes keeps for its own classes');
  } else if (priorityClass.value !== systemValue || priorityClass.globalDefault) {
    at.field("metadata", "name").forbidden(`is a built-in class: its value is ${systemValue}, without globalDefault`);
  }
};

const fixed = changeForbidden("cannot be changed: delete the class and create it anew");

export const priorityClassRules: KindRules<PriorityClass> = {
  setsGeneration: true,
  laxNameOnUpdate: true,
  create: all(
    reservedForSystem,
    fields({
      preemptionPolicy: firstOf(
        when((policy) => policy === "", required),
        oneOf("PreemptLowerPriority", "Never"),
      ),
    }),
  ),
  update: changes({ value: fixed, preemptionPolicy: immutable }),
};
