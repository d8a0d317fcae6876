import { hasProperties, type Schema, single } from "./walk.js";

// After a dot the server takes one token whatever it is: quoted text with its quotes, a lone ".", "[" or "]", or a name.
const step = /\.('.*?(?<!\\)'|'.*|[.[\]]|[^.[\]]+)|\['(.*?)(?<!\\)'\]/gsy;

const escapes = new Map(
  Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "'": "'", "\\": "\\" }),
);

function unquote(text: string): string | undefined {
  const pieces = text.split(/\\([^\n])/).map((piece, index) => (index % 2 ? escapes.get(piece) : piece));
  return pieces.includes(undefined) ? undefined : pieces.join("");
}

export interface FieldPath {
  readonly names: readonly string[];
  readonly hasBrackets: boolean;
  /** Undefined in a map whose values have no schema. */
  readonly schema: Schema | undefined;
}

/** Follows a path such as `.spec.ports['a.b']` through properties and maps; undefined when it leads nowhere. */
export function followPath(root: Schema, path: string): FieldPath | undefined {
  const names: string[] = [];
  let [read, hasBrackets] = [0, false];
  let schema: Schema | undefined = root;
  for (const [text, plain, quoted = ""] of path.matchAll(step)) {
    const name = plain ?? unquote(quoted);
    if (name === undefined || !schema) return undefined;
    const next: Schema["additionalProperties"] = hasProperties(schema)
      ? schema.properties?.[name]
      : schema.additionalProperties;
    if (next === undefined) return undefined;
    schema = single(next);
    names.push(name);
    hasBrackets ||= plain === undefined;
    read += text.length;
  }
  return read === path.length ? { names, hasBrackets, schema } : undefined;
}
