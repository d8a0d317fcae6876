import { fingerprint } from "@kubewright/cel/shared/formats";
import { type CustomKindFacts, emitGroup, type TypeFacts } from "@kubewright/emit";
import { type CustomVersion, DefinitionError, readVersions } from "./definition.js";
import { pascalCase, typeMetaFields, typesOf } from "./facts.js";
import { hasRules, mapSchema, type Schema } from "./schema.js";
import { TypeNames } from "./type-names.js";

export { generatedHeader } from "@kubewright/emit";

export interface GenerateOptions {
  /** Write the types alone, which need no package at run time. */
  readonly typesOnly?: boolean | undefined;
}

/**
 * TypeScript for the served versions of CustomResourceDefinitions, by path: a folder `<group>/<version>` for each API
 * version. The same definitions give the same text, in whatever order they come.
 */
export function generate(definitions: readonly unknown[], options: GenerateOptions = {}): Map<string, string> {
  const byApiVersion = new Map<string, Map<string, CustomVersion>>();
  for (const version of definitions.flatMap(readVersions).filter(({ served }) => served)) {
    const kinds = byApiVersion.get(version.apiVersion) ?? new Map<string, CustomVersion>();
    const namesake = kinds.get(version.kind);
    if (namesake && fingerprint(namesake) !== fingerprint(version)) {
      throw new DefinitionError([], `of ${version.apiVersion} ${version.kind} is given twice, and the two differ`);
    }
    byApiVersion.set(version.apiVersion, kinds.set(version.kind, version));
  }
  return new Map(
    sorted(byApiVersion).flatMap(([apiVersion, kinds]) => {
      const files = emitGroup({ apiVersion, kinds: [], ...factsOf(sorted(kinds).map(([, kind]) => kind)) }, options);
      return [...files].map(([path, text]) => [`${apiVersion}/${path}`, text] as const);
    }),
  );
}

function sorted<Value>(entries: Iterable<readonly [string, Value]>): (readonly [string, Value])[] {
  return [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
}

function factsOf(versions: readonly CustomVersion[]): { types: TypeFacts[]; customKinds: CustomKindFacts[] } {
  const names = new TypeNames();
  // Kinds choose their names first, then their lists, then the types inside them.
  const kinds = versions
    .map((version) => ({ version, name: names.claim(pascalCase(version.kind)) }))
    .map((kind) => ({ ...kind, listName: names.claim(`${kind.name}List`) }));

  const types = kinds.flatMap(({ version, name, listName }) => {
    const schema = { ...rewrite(version.schema, asComment), description: describeKind(version) };
    return [
      ...typesOf({ ...version, schema }, name, (wanted) => names.claim(wanted)),
      listType(version, name, listName),
    ];
  });
  const customKinds = kinds.map(({ version, name }): CustomKindFacts => {
    const { served: _, ...definition } = version;
    const schema = rewrite(version.schema, () => undefined);
    return {
      name,
      description: describeKind(version),
      definition: { ...definition, schema },
      usesCel: hasRules(schema),
    };
  });
  return { types, customKinds };
}

/** To TypeScript and other tools, a line that starts with `@`, such as `@ts-expect-error`, is an instruction. */
function asComment(description: string): string {
  return description.trim().replace(/(^|[\s*/])@/g, "$1\\@");
}

function describeKind({ apiVersion, kind, schema, deprecation }: CustomVersion): string {
  const summary = asComment(schema.description ?? "") || `${kind} of ${apiVersion}.`;
  return deprecation ? `${summary}\n@deprecated ${asComment(deprecation)}` : summary;
}

function rewrite(schema: Schema, describe: (description: string) => string | undefined): Schema {
  return mapSchema(schema, (node) => ({ ...node, description: node.description && describe(node.description) }));
}

function listType({ apiVersion, kind }: CustomVersion, itemName: string, name: string): TypeFacts {
  return {
    name,
    fields: [
      ...typeMetaFields(apiVersion, `${kind}List`),
      { name: "metadata", type: { ref: "ListMeta", from: "meta-v1" } },
      { name: "items", type: { list: { ref: itemName } }, required: true },
    ],
    serverSets: ["metadata"],
  };
}
