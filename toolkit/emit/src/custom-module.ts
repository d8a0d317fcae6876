import type { CustomKindFacts, GroupFacts } from "./facts.js";
import { kindType } from "./kinds.js";
import { schemaDeclarations } from "./schemas.js";
import { shapeDeclaration, shapeImports } from "./shapes.js";
import { docComment, identifier, literalLines } from "./syntax.js";

// No variable has the bare name of a type: one called `Object` would hide the global that compiled modules rely on.
const shapeName = (type: string): string => `${identifier(type)}Shape`;

function kindDeclaration({ name, description, definition, usesCel }: CustomKindFacts): string {
  const members = [
    `shape: ${shapeName(name)}`,
    ...(usesCel ? ["cel"] : []),
    ...Object.entries(definition).flatMap(([key, value]) =>
      value === undefined ? [] : `${identifier(key)}: ${literalLines(value, "  ")}`,
    ),
  ];
  const notes = docComment(description);
  const type = kindType(`types.${name}`, { namespaced: "namespaced" in definition && definition.namespaced === true });
  return `${notes}type ${name}Kind<Known = unknown> = types.${name}<Known>;

${notes}const ${name}Kind: ${type} = /* @__PURE__ */ (() => defineCustomKind<types.${name}>({
${members.map((member) => `  ${member},\n`).join("")}}))() as ${type};

export { ${name}Kind as ${name} };
`;
}

/**
 * All that custom kinds need at run time, as one module. No spelling of a relative import suits every project: ES
 * modules need the ending `.js`, for which ts-node and Jest find no file.
 */
export function emitCustomModule(group: GroupFacts): string {
  const { customKinds = [] } = group;
  const cel = customKinds.some(({ usesCel }) => usesCel) ? 'import { cel } from "@kubewright/crd/cel";\n' : "";
  const imports = `import * as k from "@kubewright/core-utils";
${shapeImports(group)}import { defineCustomKind } from "@kubewright/crd";
${cel}import type * as types from "./types.js";
`;
  return [
    imports,
    ...group.types.map((type) => shapeDeclaration(type, shapeName)),
    schemaDeclarations(group, shapeName),
    ...customKinds.map(kindDeclaration),
    "",
  ].join("\n");
}
