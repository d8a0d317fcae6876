/** The only ways in which outside text enters generated code. */

/** Besides control characters: line separators, and the marks that reorder text in an editor. */
function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The value as a TypeScript expression. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) {
    return escapeControls(JSON.stringify(value));
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return entries.length > 0
    ? `{ ${entries.map(([name, item]) => `${literalKey(name)}: ${literal(item)}`).join(", ")} }`
    : "{}";
}

// A plain `__proto__` key would set the object's prototype.
function literalKey(name: string): string {
  return name === "__proto__" ? `[${literal(name)}]` : propertyName(name);
}

/** A text of several lines, as those lines. */
function template(text: string): string {
  const escapeLine = (line: string): string =>
    literal(line)
      .slice(1, -1)
      .replace(/\\.|`|\$\{/g, (found) => (found === '\\"' ? '"' : found.startsWith("\\") ? found : `\\${found}`));
  return `\`${text.split("\n").map(escapeLine).join("\n")}\``;
}

/** Like `literal`, with a line for each member of whatever is too long for one. */
export function literalLines(value: unknown, indent: string): string {
  const line = literal(value);
  const fits = indent.length + line.length <= 80;
  if (!fits && typeof value === "string" && value.trim().includes("\n")) return template(value);
  if (fits || typeof value !== "object" || value === null) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const members = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([name, item]) => `${inner}${isList ? "" : `${literalKey(name)}: `}${literalLines(item, inner)},\n`);
  return `${isList ? "[" : "{"}\n${members.join("")}${indent}${isList ? "]" : "}"}`;
}

const identifierPattern = /^[A-Za-z_$][\w$]*$/;

export function propertyName(name: string): string {
  return identifierPattern.test(name) ? name : literal(name);
}

export function identifier(name: string): string {
  if (!identifierPattern.test(name)) throw new Error(`${literal(name)} cannot be the name of a TypeScript type`);
  return name;
}

/** A doc comment on lines of its own, or nothing for no text. */
export function docComment(text: string | undefined, indent = ""): string {
  if (!text) return "";
  const lines = text
    .replaceAll("*/", "*\\/")
    .replaceAll("\t", "  ")
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(escapeControls);
  if (lines.length === 1) return `${indent}/** ${lines[0]} */\n`;
  return `${indent}/**\n${lines.map((line) => `${`${indent} * ${line}`.trimEnd()}\n`).join("")}${indent} */\n`;
}

/** `CSIStorageCapacity` gives `csi-storage-capacity`. */
export function kebabCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3-$2$4").toLowerCase();
}

/** `meta-v1` gives `metaV1`, and `CSIDriver` gives `csiDriver`. */
export function camelCase(name: string): string {
  return kebabCase(name).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
