import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  must,
  orEmpty,
  type Rule,
  repeats,
  sameValue,
  unindexed,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { OwnerReference } from "../generated/types.js";

type Owners = readonly Draft<OwnerReference>[];

const nonEmpty: Check<string> = orEmpty(must((text) => text !== "", "must not be empty"));

export const ownerReference: Rule<OwnerReference> = all(
  fields({
    apiVersion: orEmpty(
      must((text) => /^(?:[^/]*\/)?[^/]+$/.test(text), "must be a version, or a group and a version such as apps/v1"),
    ),
    kind: nonEmpty,
    name: nonEmpty,
    uid: nonEmpty,
  }),
  when(
    ({ apiVersion, kind }) => kind === "Event" && (apiVersion === "v1" || apiVersion === "/v1"),
    (_, at) => at.invalid("an Event cannot own other objects"),
  ),
);

const oneController: Check<Owners> = (owners, at) => {
  let first: Draft<OwnerReference> | undefined;
  owners.forEach((owner, index) => {
    if (!at.separately(() => owner.controller)) return;
    // The server drops an exact repeat before it validates.
    if (first && !sameValue(first, owner))
      at.inside(index, "controller").invalid("only one owner can be the controller");
    first ??= owner;
  });
};

export const ownerReferences: Check<Owners> = all(
  each(ownerReference, unindexed),
  oneController,
  repeats(
    (owner) => owner.uid,
    (at) =>
      warn(at, "apply/repeated-key", "an earlier owner has the same uid; apply refuses that", "FieldValueDuplicate"),
  ),
);

/** For metadata in which the server does not drop an exact repeat. */
export const noRepeatedController: Check<Owners> = repeats(
  (owner) => (owner.controller ? owner.uid : undefined),
  (at) => at.called((field) => field.replace(/\[\d+\]$/, "")).invalid("only one owner can be the controller"),
);
