import { dnsLabel, type TextFormat } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  changes,
  type Draft,
  each,
  fields,
  immutable,
  nonNegative,
  type Rule,
  type UpdateRule,
  warn,
} from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "../generated/types.js";
import { finalizers, standardOrPrefixed } from "./finalizers.js";
import { annotations, labels } from "./labels.js";
import { managedFields, managedFieldsAsWritten } from "./managed-fields.js";
import { noRepeatedController, ownerReferences } from "./owner-references.js";

// The server cuts a prefix to this length and adds five characters, which these stand for.
const longestPrefix = 58;
const randomSuffix = "xxxxx";

/** The name that the server validates: the given one, or one like those that it makes from `generateName`. */
export function effectiveName(metadata: Draft<ObjectMeta> | undefined): string {
  if (metadata?.name !== undefined) return metadata.name;
  return metadata?.generateName === undefined ? "" : metadata.generateName.slice(0, longestPrefix) + randomSuffix;
}

function named({ name: format, embedded, nameOptional }: ObjectMetaOptions): Rule<ObjectMeta> {
  return all(
    fields({
      name: format,
      generateName(prefix, at) {
        const problem = format.prefixProblem(prefix);
        if (problem) at.invalid(problem);
      },
    }),
    (metadata, at) => {
      if (embedded || metadata.name !== undefined) return;
      if (metadata.generateName === undefined) {
        if (nameOptional)
          warn(
            at.field("name"),
            "metadata/generated-name",
            "is made up on create, but apply needs a name",
            "FieldValueRequired",
          );
        else at.field("name").required("is required, unless generateName is set");
        return;
      }
      const problem = format.problem(effectiveName(metadata));
      if (problem) at.field("generateName").renamed("name").invalid(`the name made from generateName ${problem}`);
      else warn(at.field("generateName"), "metadata/generated-name", "works with create, but apply needs a name");
    },
  );
}

export interface ObjectMetaOptions {
  readonly name: TextFormat;
  /** A cluster-scoped object's namespace is dropped, not checked. */
  readonly namespaced: boolean;
  readonly anyFinalizers?: boolean | undefined;
  /** The server overwrites `generation`. */
  readonly setsGeneration?: boolean | undefined;
  readonly nameOptional?: boolean | undefined;
  /** An object inside another needs no name, and the server checks its metadata as written, without tidying it first. */
  readonly embedded?: boolean | undefined;
}

export function objectMeta(options: ObjectMetaOptions): Rule<ObjectMeta> {
  const { namespaced, anyFinalizers, setsGeneration, embedded } = options;
  return all(
    named(options),
    fields({
      ...(namespaced && { namespace: dnsLabel }),
      ...(!setsGeneration && { generation: nonNegative }),
      labels,
      annotations,
      ownerReferences: embedded ? all(ownerReferences, noRepeatedController) : ownerReferences,
      managedFields: embedded ? managedFieldsAsWritten : managedFields,
      finalizers: anyFinalizers ? finalizers : all(finalizers, each(standardOrPrefixed)),
    }),
  );
}

/** A manifest may leave out what the server keeps, so such a field is refused only when it is given another value. */
const keptUnlessGiven: UpdateRule<string | number | undefined> = (after, before, at) => {
  if (after !== undefined) immutable(after, before, at);
};

/** The namespace may come from the request, and a manifest has no uid: both sides must have it to disagree. */
const sameIfBothGiven: UpdateRule<string | undefined> = (after, before, at) => {
  if (before !== undefined) keptUnlessGiven(after, before, at);
};

const keepsName: UpdateRule<ObjectMeta | undefined> = (after, before, at) => {
  const prefix = before?.name === undefined ? before?.generateName?.slice(0, longestPrefix) : undefined;
  const mayBeGenerated = prefix !== undefined && after?.name?.slice(0, -randomSuffix.length) === prefix;
  if (!mayBeGenerated) immutable(after?.name, before?.name, at.field("name"));
};

const noNewFinalizersOnceDeleted: UpdateRule<ObjectMeta | undefined> = (after, before, at) => {
  if (before?.deletionTimestamp === undefined) return;
  const known = new Set(before.finalizers);
  after?.finalizers?.forEach((name, index) => {
    if (!known.has(name))
      at.field("finalizers").inside(index).forbidden("cannot be added to an object that is being deleted");
  });
};

export function objectMetaUpdate(namespaced: boolean): UpdateRule<ObjectMeta | undefined> {
  return allChanges(
    changes<Draft<ObjectMeta>>({
      ...(namespaced && { namespace: sameIfBothGiven }),
      uid: sameIfBothGiven,
      deletionGracePeriodSeconds: keptUnlessGiven,
      deletionTimestamp(after, before, at) {
        if (before === undefined && after !== undefined) at.invalid("is set by the server, when the object is deleted");
      },
    }),
    keepsName,
    noNewFinalizersOnceDeleted,
  );
}
