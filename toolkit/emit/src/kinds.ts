import type { KindFacts } from "./facts.js";
import { docComment, identifier, literal } from "./syntax.js";

function kindNotes(apiVersion: string, { kind, releases }: KindFacts): string {
  const { since, until, deprecatedSince, replacement } = releases;
  const range = `${since === undefined ? "" : ` from 1.${since}`}${until === undefined ? "" : ` up to 1.${until}`}`;
  const summary = `${kind} of ${apiVersion}${range && `, served by Kubernetes${range}`}.`;
  return (deprecatedSince ?? until) !== undefined && replacement
    ? `${summary} Its successor is ${replacement}.`
    : summary;
}

/** The type of a kind's value, which says what `create` returns for each way to name an object. */
export function kindType(name: string, { namespaced }: { readonly namespaced: boolean }): string {
  const known = ["name: string", ...(namespaced ? ["name: string; namespace: string"] : [])];
  return `k.Kind<${[name, ...known.map((fields) => `${name}<{ ${fields} }>`)].join(", ")}>`;
}

/** The module that joins one kind's shape to its defaults and rules. */
export function emitKind(apiVersion: string, facts: KindFacts, isGeneric: boolean): string {
  const { kind, plural, namespaced, verbs, subresources, releases, defaults, rules } = facts;
  const name = identifier(kind);
  const imports = [defaults, rules].flatMap((code) =>
    code ? `import { ${identifier(code.name)} } from ${literal(code.module)};\n` : [],
  );
  const data = Object.entries({ apiVersion, kind, plural, namespaced, verbs, subresources, releases });
  const members = [
    ...data.map(([key, value]) => `${key}: ${literal(value)}`),
    `shape: shapes.${name}`,
    ...(defaults ? [`defaults: ${defaults.name}`] : []),
    `behaviour: withObjectMeta(${rules?.name ?? "{}"}, { namespaced: ${namespaced} })`,
  ];
  const notes = docComment(kindNotes(apiVersion, facts));
  const alias = isGeneric ? `${name}<Known = unknown> = types.${name}<Known>` : `${name} = types.${name}`;
  const type = isGeneric ? kindType(name, facts) : `k.Kind<${name}, ${name}>`;
  return `import * as k from "@kubewright/core-utils";
import { withObjectMeta } from "@kubewright/meta-v1/shared";
${imports.join("")}import * as shapes from "../shapes.js";
import type * as types from "../types.js";

${notes}export type ${alias};

${notes}export const ${name}: ${type} = /* @__PURE__ */ (() => k.defineKind<${name}>({
${members.map((member) => `  ${member},\n`).join("")}}))() as ${type};
`;
}
