import { dns1035Label, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  changes,
  type Draft,
  each,
  fields,
  firstOf,
  immutable,
  must,
  oneOf,
  type Rule,
  ratcheting,
  required,
  requiredAnd,
  type UpdateRule,
  when,
} from "@kubewright/core-utils/rules";
import { kindName } from "@kubewright/core-utils/shared";
import { checkDerivedName, type KindRules } from "@kubewright/meta-v1/shared";
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionNames,
  CustomResourceDefinitionSpec,
} from "../generated/types.js";
import { approval } from "./approval.js";
import { caBundleStaysUsable, conversion } from "./conversion.js";
import { somewhere } from "./schema/walk.js";
import { type Definition, isEstablished, schemasOf } from "./stored.js";
import { recordStorageVersion, storedVersions } from "./stored-versions.js";
import { versions } from "./versions.js";

const wellFormedNames: Rule<CustomResourceDefinitionNames> = all(
  fields({
    plural: dns1035Label,
    singular: dns1035Label,
    kind: kindName,
    listKind: kindName,
    shortNames: each(dns1035Label),
    categories: each(dns1035Label),
  }),
  when(
    ({ kind, listKind }) => kind !== undefined && kind === listKind,
    (_, at) => at.field("listKind").invalid("must differ from kind"),
  ),
);

const names: Rule<CustomResourceDefinitionNames> = all(
  fields({ plural: required, kind: required }),
  // Otherwise both have a default.
  when(({ kind }) => kind === undefined, fields({ singular: required, listKind: required })),
  wellFormedNames,
);

/** Only a CRD that has kept unknown fields all along may go on doing so, and then without defaults or conversion. */
const keepingUnknownFields: Rule<CustomResourceDefinitionSpec> = all(
  ratcheting<Draft<CustomResourceDefinitionSpec>, Definition>(
    (old) => !!old.spec?.preserveUnknownFields,
    (_, at) =>
      at
        .field("preserveUnknownFields")
        .invalid("must be false; set x-kubernetes-preserve-unknown-fields in the schema instead"),
    (spec, at) => {
      if (!schemasOf({ spec }).some((root) => somewhere(root, (schema) => schema.default !== undefined, at))) return;
      at.field("preserveUnknownFields").invalid("must be false once a schema has a default");
    },
  ),
  ({ conversion }, at) => {
    if (conversion?.strategy === "None") return;
    at.field("conversion", "strategy").invalid("must be None while preserveUnknownFields is true");
  },
);

const spec: Rule<CustomResourceDefinitionSpec> = all(
  fields({
    group: requiredAnd(
      firstOf(
        dnsSubdomain,
        must((group) => group.includes("."), "must have a dot, as example.com has"),
      ),
    ),
    scope: requiredAnd(oneOf("Namespaced", "Cluster")),
    names,
    conversion,
  }),
  versions,
  when(({ preserveUnknownFields }) => preserveUnknownFields, keepingUnknownFields),
);

const namedAfterSpec: Rule<CustomResourceDefinition> = ({ metadata, spec }, at) => {
  const wanted = `${spec?.names?.plural ?? ""}.${spec?.group ?? ""}`;
  checkDerivedName(metadata, wanted, "spec.names.plural, a dot and spec.group", at.field("metadata"));
};

const fixedOnceEstablished: UpdateRule<CustomResourceDefinition> = changes({
  spec: changes({ scope: immutable, names: changes({ kind: immutable }) }),
});

export const customResourceDefinitionRules: KindRules<CustomResourceDefinition> = {
  anyFinalizers: true,
  setsGeneration: true,
  laxMetadataOnUpdate: true,
  prepare: recordStorageVersion,
  always: all(fields({ spec }), storedVersions, approval),
  create: namedAfterSpec,
  statusUpdate: ({ status }, _, at) =>
    wellFormedNames(status?.acceptedNames ?? {}, at.field("status", "acceptedNames")),
  update: allChanges(
    changes({ spec: changes({ group: immutable, names: changes({ plural: immutable }) }) }),
    (after, before, at) => isEstablished(before) && fixedOnceEstablished(after, before, at),
    caBundleStaysUsable,
  ),
};
