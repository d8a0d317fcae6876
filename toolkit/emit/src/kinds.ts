import type { CustomKindFacts, KindFacts } from "./facts.js";
import { docComment, identifier, literal, literalLines } from "./syntax.js";

function kindNotes(apiVersion: string, { kind, releases }: KindFacts): string {
  const { since, until, deprecatedSince, replacement } = releases;
  const range = `${since === undefined ? "" : ` from 1.${since}`}${until === undefined ? "" : ` up to 1.${until}`}`;
  const summary = `${kind} of ${apiVersion}${range && `, served by Kubernetes${range}`}.`;
  return (deprecatedSince ?? until) !== undefined && replacement
    ? `${summary} Its successor is ${replacement}.`
    : summary;
}

/** The module that joins one kind's shape to its defaults and rules. */
export function emitKind(apiVersion: string, facts: KindFacts): string {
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
  return `import * as k from "@kubewright/core-utils";
import { withObjectMeta } from "@kubewright/meta-v1/shared";
${imports.join("")}import * as shapes from "../shapes.js";
import type * as types from "../types.js";

${notes}export type ${name} = types.${name};

${notes}export const ${name}: k.Kind<${name}> = /* @__PURE__ */ (() => k.defineKind<${name}>({
${members.map((member) => `  ${member},\n`).join("")}}))();
`;
}

/** The module that joins a custom kind's shape to its schema. */
export function emitCustomKind({ name, description, definition, usesCel }: CustomKindFacts): string {
  const members = [
    `shape: shapes.${identifier(name)}`,
    ...(usesCel ? ["cel"] : []),
    ...Object.entries(definition).flatMap(([key, value]) =>
      value === undefined ? [] : `${identifier(key)}: ${literalLines(value, "  ")}`,
    ),
  ];
  const notes = docComment(description);
  return `import type * as k from "@kubewright/core-utils";
import { defineCustomKind } from "@kubewright/crd";
${usesCel ? 'import { cel } from "@kubewright/crd/cel";\n' : ""}import * as shapes from "../shapes.js";
import type * as types from "../types.js";

${notes}export type ${name} = types.${name};

${notes}export const ${name}: k.Kind<${name}> = /* @__PURE__ */ (() => defineCustomKind<${name}>({
${members.map((member) => `  ${member},\n`).join("")}}))();
`;
}
