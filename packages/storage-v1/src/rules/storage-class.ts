import { qualifiedName } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type ChangeCheck,
  changeForbidden,
  changes,
  type Draft,
  each,
  fields,
  immutable,
  oneOf,
  orEmpty,
  type Rule,
  repeats,
  requiredAnd,
  unique,
  when,
} from "@kubewright/core-utils/rules";
import type { TopologySelectorTerm } from "@kubewright/core-v1";
import { addsEmptyMap, type Entries } from "@kubewright/core-v1/shared/storage";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { StorageClass } from "../generated/types.js";
import { parameters, provisioner } from "./provisioning.js";

const topology: Rule<TopologySelectorTerm> = fields({
  matchLabelExpressions: all(
    each(fields({ key: orEmpty(qualifiedName), values: requiredAnd(unique) })),
    repeats(
      ({ key = "" }) => key,
      (at) => at.field("key").duplicate(),
    ),
  ),
});

/** The same for two terms that differ only in order. */
function meaningOf({ matchLabelExpressions = [] }: Draft<TopologySelectorTerm>): string {
  const byKey = new Map(matchLabelExpressions.map(({ key = "", values }) => [key, [...new Set(values)].sort()]));
  return JSON.stringify([...byKey.keys()].sort().map((key) => [key, byKey.get(key)]));
}

const forbiddenChange = changeForbidden("is immutable: keep the old value, or delete the class and create it anew");

const fixed: ChangeCheck<unknown> = (after, before, at) =>
  (at.release < 36 ? forbiddenChange : immutable)(after, before, at);

const staysAbsent: ChangeCheck<Entries | undefined> = (after, before, at) => {
  if (at.release < 35 && addsEmptyMap(after, before, at)) at.forbidden("must be left out, as it is on the server");
};

export const storageClassRules: KindRules<StorageClass> = {
  always: all(
    fields({
      provisioner,
      parameters,
      reclaimPolicy: when((policy) => policy !== "", oneOf("Delete", "Retain")),
      volumeBindingMode: oneOf("Immediate", "WaitForFirstConsumer"),
      allowedTopologies: each(topology),
    }),
    fields({
      allowedTopologies: all(
        repeats(meaningOf, (at) =>
          at.field("matchLabelExpressions").duplicate("an earlier term selects the same nodes"),
        ),
        each(
          when(
            ({ matchLabelExpressions }) => !matchLabelExpressions?.length,
            (_, at) => at.field("matchLabelExpressions").duplicate("needs at least one expression"),
          ),
        ),
      ),
    }),
  ),
  update: changes({
    parameters: allChanges(fixed, staysAbsent),
    provisioner: fixed,
    reclaimPolicy: fixed,
    volumeBindingMode: immutable,
  }),
};
