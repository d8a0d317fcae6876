import type { ScalarType } from "@kubewright/core-utils/shapes";
import { type FieldFacts, type GroupFacts, referencedPackages, type TypeFacts, type TypeRef } from "./facts.js";
import { camelCase, docComment, identifier, literal, propertyName } from "./syntax.js";

const scalarTypes: Record<ScalarType, string> = {
  string: "string",
  boolean: "boolean",
  int32: "number",
  int64: "number",
  number: "number",
  bytes: "string",
  time: "string",
  microTime: "string",
  quantity: "string | number",
  intOrString: "string | number",
  json: "unknown",
};

function typeText(type: TypeRef): string {
  if (type.nullable) return `${typeText({ ...type, nullable: false })} | null`;
  if ("scalar" in type) return (type.values ?? type.literals)?.map(literal).join(" | ") ?? scalarTypes[type.scalar];
  if ("map" in type) return `{ [key: string]: ${typeText(type.map)} }`;
  if ("either" in type) return type.either.map(typeText).join(" | ");
  if ("list" in type) {
    const item = typeText(type.list);
    return item.includes("|") ? `(${item})[]` : `${item}[]`;
  }
  const name = type.from ? `${camelCase(type.from)}.${identifier(type.ref)}` : identifier(type.ref);
  return type.embedded ? `k.KindInput<${name}>` : name;
}

function fieldNotes({ description, since, until, gate }: FieldFacts): string {
  const onSince = gate?.onSince === undefined ? "" : ` before 1.${gate.onSince}`;
  const notes = [
    description,
    since !== undefined && `Since Kubernetes 1.${since}.`,
    gate && `Needs the feature gate ${gate.name}${onSince}.`,
    until !== undefined && `@deprecated Kubernetes 1.${until} is the last release that has this field.`,
  ];
  return notes.filter(Boolean).join("\n");
}

const INHERITED = new Set(
  "constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf".split(" "),
);

/**
 * Whether a kind's type takes the parameter `Known`: the part of its metadata that is known to be set. The type uses it
 * in conditions alone, so the compiler lets it be assigned either way, and a variable that holds what `create` returned
 * can take any other object of the kind.
 */
export function knowsMetadata({ fields }: TypeFacts): boolean {
  return fields.some(({ name, required }) => name === "metadata" && required);
}

function declaration(type: TypeFacts, isKind: boolean): string {
  const name = identifier(type.name);
  const isGeneric = isKind && knowsMetadata(type);
  const members = type.fields.map((field) => {
    if (isGeneric && field.name === "metadata") {
      const metadata = typeText(field.type);
      const getter = `  get metadata(): k.KnownMetadata<${metadata}, Known>;\n`;
      return `${docComment(fieldNotes(field), "  ")}${getter}  set metadata(metadata: ${metadata});\n`;
    }
    // An object that leaves out a field such as `constructor` inherits one, so the type has to allow that too.
    const inherited = !field.required && INHERITED.has(field.name) ? ` | ({})[${literal(field.name)}]` : "";
    const member = `${propertyName(field.name)}${field.required ? "" : "?"}: ${typeText(field.type)}${inherited};`;
    return `${docComment(fieldNotes(field), "  ")}  ${member}\n`;
  });
  if (type.custom === "open") members.push("  [key: string]: unknown;\n");
  const base = type.serverSets?.length ? ` extends k.ServerSets<${type.serverSets.map(literal).join(" | ")}>` : "";
  const body =
    members.length > 0
      ? `export interface ${name}${isGeneric ? "<Known = unknown>" : ""}${base} {\n${members.join("")}}`
      : `export type ${name} = { [key: string]: never };`;
  return `${docComment(type.description)}${body}\nexport type ${name}Patch = k.${isKind ? "KindPatch" : "Patch"}<${name}>;\n`;
}

/** An interface and a Patch type for each named type. */
export function emitTypes(group: GroupFacts): string {
  const kinds = new Set([...group.kinds.map(({ kind }) => kind), ...(group.customKinds ?? []).map(({ name }) => name)]);
  const imports = [
    'import type * as k from "@kubewright/core-utils";',
    ...referencedPackages(group).map((from) => `import type * as ${camelCase(from)} from "@kubewright/${from}";`),
  ];
  return [`${imports.join("\n")}\n`, ...group.types.map((type) => declaration(type, kinds.has(type.name)))].join("\n");
}
