import type { GroupFacts } from "./facts.js";
import { identifier } from "./syntax.js";

/** A zod schema and a Patch schema for each named type. */
export function emitSchemas(group: GroupFacts): string {
  const declarations = group.types.map((type) => {
    const name = identifier(type.name);
    return `export const ${name}Schema: ZodType<types.${name}> = /* @__PURE__ */ schemaOf(shapes.${name});
export const ${name}PatchSchema: ZodType<types.${name}Patch> = /* @__PURE__ */ patchSchemaOf(shapes.${name});
`;
  });
  return `import { patchSchemaOf, schemaOf } from "@kubewright/core-utils";
import type { ZodType } from "zod";
import * as shapes from "./shapes.js";
import type * as types from "./types.js";

${declarations.join("")}`;
}
