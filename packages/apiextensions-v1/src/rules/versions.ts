import { byteLength, dns1035Label } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  type Excuse,
  each,
  fields,
  ifKnown,
  must,
  newObject,
  orEmpty,
  type Place,
  type Rule,
  ratcheting,
  repeats,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionSpec,
  CustomResourceDefinitionVersion,
} from "../generated/types.js";
import { checkSchema } from "./schema/root.js";
import type { Definition } from "./stored.js";
import { printerColumn, selectableFields, subresources } from "./tables.js";

type Version = Draft<CustomResourceDefinitionVersion>;
type Spec = Draft<CustomResourceDefinitionSpec>;

/** When all versions agree on one of these, the server holds it once in the spec, under this name. */
const sharedNames = {
  schema: "validation",
  subresources: "subresources",
  additionalPrinterColumns: "additionalPrinterColumns",
  selectableFields: "selectableFields",
} as const;

type Part = keyof typeof sharedNames;

function isShared(versions: readonly Version[], part: Part): boolean {
  return versions.slice(1).every((version) => sameValue(version[part], versions[0]?.[part]));
}

/** Checks a part of each version, or of the first alone when all agree on it. */
function eachPart<P extends Part>(
  part: P,
  check: (value: NonNullable<Version[P]>, at: Place, version: Version, spec: Spec, shared: boolean) => void,
): Rule<CustomResourceDefinitionSpec> {
  return (spec, top) => {
    const { versions = [] } = spec;
    const shared = top.separately(() => isShared(versions, part));
    const checkOne: Check<Version> = (version, at) => {
      const value = version[part];
      const place = shared ? at.field(part).called(`spec.${sharedNames[part]}`) : at.field(part);
      if (value !== undefined) check(value, place, version, spec, shared);
    };
    each<Version>(checkOne)(shared ? versions.slice(0, 1) : versions, top.field("versions"));
  };
}

const schemas = eachPart("schema", ({ openAPIV3Schema }, at, version, spec, shared) => {
  if (!openAPIV3Schema) return;
  const settings = at.separately(() => ({
    hasStatus: (shared ? (spec.versions ?? []) : [version]).some((one) => one.subresources?.status),
    keepsUnknownFields: spec.preserveUnknownFields ?? false,
  }));
  checkSchema(openAPIV3Schema, settings, at.field("openAPIV3Schema"));
});

const selections = eachPart("selectableFields", (list, at, version, { versions = [] }, shared) => {
  const { schema } = version;
  if (list.length === 0) return;
  if (!schema?.openAPIV3Schema) at.invalid("can be set only on a version that has a schema");
  else if (at.partial || shared === isShared(versions, "schema"))
    selectableFields(schema.openAPIV3Schema, shared ? undefined : ifKnown(at, () => version.name))(list, at);
  else if (shared) at.invalid("can be the same in all versions only if their schemas are the same too");
  else at.invalid("can differ between versions only if their schemas differ too");
});

const hasSchema = (version: Version): boolean => version.schema?.openAPIV3Schema !== undefined;

const schemaIsGiven: Check<Version> = (version, at) => {
  if (hasSchema(version)) return;
  at.field("schema", "openAPIV3Schema").required(
    "is required; for any content, set x-kubernetes-preserve-unknown-fields",
  );
};

function mayLackSchema(old: Definition): Excuse<Version> {
  if (!old.spec?.versions?.some((version) => !hasSchema(version))) return false;
  return (version, at) => newObject<CustomResourceDefinition>(at).spec?.preserveUnknownFields || !version.served;
}

const schemasAreGiven: Rule<CustomResourceDefinitionSpec> = fields({
  versions: each(ratcheting(mayLackSchema, schemaIsGiven)),
});

const warningText: Check<string> = must(
  (text) => byteLength(text) <= 256 && /^[\p{L}\p{M}\p{N}\p{P}\p{S} ]+$/u.test(text),
  "must be one line of printable text, 1 to 256 bytes long",
);

const version: Rule<CustomResourceDefinitionVersion> = all(
  fields({ name: orEmpty(dns1035Label) }),
  when(
    ({ deprecated }) => deprecated,
    fields({ deprecationWarning: warningText }),
    fields({ deprecationWarning: (_, at) => at.invalid("can be set only when deprecated is true") }),
  ),
);

const versionList: Check<readonly Version[]> = all(
  each(version),
  repeats(
    ({ name = "" }) => name,
    (at) => at.field("name").called("spec.versions").invalid("must differ from the names of the other versions"),
  ),
  // The server also holds the first name as spec.version.
  ([first], at) => {
    if (first?.name !== undefined) dns1035Label(first.name, at.index(0).field("name").called("spec.version"));
  },
);

const oneStorageVersion: Rule<CustomResourceDefinitionSpec> = ({ versions = [] }, at) => {
  const count = versions.filter(({ storage }) => storage).length;
  if (count > 1 || (count === 0 && !at.partial))
    at.field("versions").invalid("must have storage: true on exactly one version");
};

export const versions: Rule<CustomResourceDefinitionSpec> = all(
  fields({ versions: versionList }),
  oneStorageVersion,
  schemasAreGiven,
  schemas,
  eachPart("subresources", subresources),
  eachPart("additionalPrinterColumns", each(printerColumn)),
  selections,
);
