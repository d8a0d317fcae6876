import { valueAt } from "@kubewright/core-utils/rules";
import { literal, literalLines } from "@kubewright/emit";
import type { Declaration } from "./declaration.js";
import { uniqueNames, variableName } from "./names.js";

type Call = NonNullable<Declaration["call"]>;

/** The import lines, and the local name of each call's kind. Two packages may have a kind of one name. */
function importsFor(calls: readonly Call[]): { lines: string[]; localName: (call: Call) => string } {
  const unique = uniqueNames();
  const packages = new Map<string, Map<string, string>>();
  for (const { packageName, kind } of calls) {
    const kinds = packages.get(packageName) ?? new Map<string, string>();
    packages.set(packageName, kinds.set(kind, kinds.get(kind) ?? unique(kind)));
  }
  const lines = [...packages.keys()].sort().map((name) => {
    const names = [...(packages.get(name) ?? [])].map(([kind, local]) =>
      kind === local ? kind : `${kind} as ${local}`,
    );
    return `import { ${names.sort().join(", ")} } from ${literal(name)};\n`;
  });
  return { lines, localName: ({ packageName, kind }) => packages.get(packageName)?.get(kind) ?? kind };
}

/** A module whose default export holds the objects by name, in their order. */
export function moduleText(declarations: readonly Declaration[], kubernetesVersion: string | undefined): string {
  const { lines, localName } = importsFor(declarations.flatMap(({ call }) => call ?? []));
  const unique = uniqueNames();
  const names = declarations.map(({ object }) =>
    unique(variableName(valueAt(object, ["metadata", "name"]), object.kind)),
  );

  const expression = ({ object, call }: Declaration): string => {
    if (!call) return literalLines(object, "");
    const { apiVersion: _apiVersion, kind: _kind, ...fields } = object;
    const takesOptions = kubernetesVersion !== undefined && call.method !== "schema.parse";
    const options = takesOptions ? `, ${literal({ kubernetesVersion })}` : "";
    return `${localName(call)}.${call.method}(${literalLines(fields, "")}${options})`;
  };
  const constants = declarations.map((declaration, index) => {
    const comment = declaration.notes.map((note) => `// ${note}\n`).join("");
    return `${comment}const ${names[index]} = ${expression(declaration)};\n`;
  });
  const exported = `export default {\n${names.map((name) => `  ${name},\n`).join("")}};\n`;
  return [...(lines.length > 0 ? [lines.join("")] : []), ...constants, exported].join("\n");
}
