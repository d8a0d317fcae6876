import type { GroupFacts } from "./facts.js";
import { identifier } from "./syntax.js";

/** A zod schema and a Patch schema for each named type. `shapeOf` gives the expression for a type's shape. */
export function schemaDeclarations(group: GroupFacts, shapeOf: (name: string) => string): string {
  const declarations = group.types.map((type) => {
    const name = identifier(type.name);
    const declaration = (of: string, form: string): string =>
      `export const ${of}Schema: k.ObjectSchema<types.${of}> = /* @__PURE__ */ k.objectSchemaOf<types.${of}>(${shapeOf(name)}${form});\n`;
    return declaration(name, "") + declaration(`${name}Patch`, ', "patch"');
  });
  return declarations.join("");
}

export function emitSchemas(group: GroupFacts): string {
  return `import * as k from "@kubewright/core-utils";
import * as shapes from "./shapes.js";
import type * as types from "./types.js";

${schemaDeclarations(group, (name) => `shapes.${name}`)}`;
}
