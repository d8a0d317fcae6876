import type { StructShape } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { blankValue } from "@kubewright/core-utils/shared";

const blanks = /* @__PURE__ */ new WeakMap<StructShape, Fields>();

/** What the server takes to be there before a create: the fields that it always has, which no create comes to own. */
export function blankObject(shape: StructShape): Fields {
  let blank = blanks.get(shape);
  if (!blank) {
    const written = shape.custom ? [] : [...shape.fields()].filter(([, { zero }]) => zero === "written");
    const blankOf = ([name, { shape: inner }]: (typeof written)[number]) =>
      [name, inner.type === "struct" ? blankObject(inner) : blankValue(inner)] as const;
    blank = Object.fromEntries(written.map(blankOf));
    blanks.set(shape, blank);
  }
  return blank;
}
