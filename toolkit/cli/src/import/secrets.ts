import { groupOf } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";

/** A list of what is safe, so that a misspelt `stringData` is left out too. */
const NOT_SECRET = new Set(["apiVersion", "kind", "metadata", "type", "immutable"]);

/** A shorter value could be in an annotation by chance. */
const SHORTEST_TRACEABLE = 6;

export function isSecret({ apiVersion, kind }: Fields): boolean {
  return kind === "Secret" && !groupOf(String(apiVersion)).includes(".");
}

/** The Secret without its values, and the path of each that it had. Tools copy values into annotations, which go too. */
export function withoutValues(secret: Fields): { object: Fields; leftOut: string[][] } {
  const object = Object.fromEntries(Object.entries(secret).filter(([name]) => NOT_SECRET.has(name)));
  const entries = Object.entries(secret)
    .filter(([name, values]) => !NOT_SECRET.has(name) && values !== null)
    .flatMap(([name, values]) =>
      isObject(values)
        ? Object.entries(values).map(([key, value]) => ({ path: [name, key], value }))
        : [{ path: [name], value: values }],
    );
  const leftOut = entries.map(({ path }) => path);
  if (!isObject(object.metadata) || !isObject(object.metadata.annotations)) return { object, leftOut };

  const spellings = entries
    .flatMap(({ value }) => (typeof value === "string" ? spellingsOf(value) : []))
    .filter((text) => text.length >= SHORTEST_TRACEABLE);
  const annotations = Object.entries(object.metadata.annotations).filter(([name, text]) => {
    const holdsValue = spellings.some((spelling) => String(text).includes(spelling));
    if (holdsValue) leftOut.push(["metadata", "annotations", name]);
    return !holdsValue;
  });
  return {
    object: { ...object, metadata: { ...object.metadata, annotations: Object.fromEntries(annotations) } },
    leftOut,
  };
}

function spellingsOf(value: string): string[] {
  const texts = [value, Buffer.from(value, "base64").toString(), Buffer.from(value).toString("base64")];
  return texts.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]);
}
