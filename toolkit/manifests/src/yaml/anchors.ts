import { limits, tooLarge } from "../limits.js";
import { ParseFailure } from "../parse-failure.js";
import { isMap, type PlainMap, setKey, type Tree } from "../tree.js";

interface Anchor {
  value: unknown;
  /** The text of a scalar, which decides how it is spelt as a key. */
  text: string;
  isOpen: boolean;
}

/** The share of a document's values that kubectl lets come from aliases: nearly all of a small one, a tenth of a huge one. */
function allowedShare(values: number): number {
  const growth = Math.min(Math.max((values - 400_000) / 3_600_000, 0), 1);
  return 0.99 - 0.89 * growth;
}

/** The anchors of one document, and the budget for expanding their aliases. */
export class Anchors {
  private readonly byName = new Map<string, Anchor>();
  private aliasedValues = 0;

  constructor(
    private readonly tree: Tree,
    private size: number,
  ) {}

  open(name: string): Anchor {
    const anchor = { value: null, text: "", isOpen: true };
    this.byName.set(name, anchor);
    return anchor;
  }

  expand(name: string, offset: number, writtenValues: number): Pick<Anchor, "value" | "text"> {
    const anchor = this.byName.get(name);
    if (anchor === undefined) {
      throw new ParseFailure(
        "no anchor of this name comes earlier in the document; quote a value that starts with *",
        offset,
      );
    }
    if (anchor.isOpen) throw new ParseFailure("this alias is inside the value that it refers to", offset);
    const copy = this.copy(anchor.value, 1, offset, writtenValues);
    // Places are kept by identity, so the original leads a position to where the value is written.
    return { value: this.tree.places ? anchor.value : copy, text: anchor.text };
  }

  /** Aliases are copied, so that changing one place of the result never changes another. */
  private copy(value: unknown, depth: number, offset: number, writtenValues: number): unknown {
    this.charge(value, offset, writtenValues);
    if (typeof value !== "object" || value === null) return value;
    this.tree.checkDepth(offset, depth);
    if (!isMap(value)) return (value as unknown[]).map((item) => this.copy(item, depth + 1, offset, writtenValues));
    const map: PlainMap = {};
    for (const key of Object.keys(value)) {
      this.charge(key, offset, writtenValues);
      setKey(map, key, this.copy(value[key], depth + 1, offset, writtenValues));
    }
    return map;
  }

  private charge(value: unknown, offset: number, writtenValues: number): void {
    if (typeof value === "string") this.size += value.length;
    if (this.size > limits.documentSize)
      throw new ParseFailure(`with its aliases expanded, ${tooLarge}`, offset, "limit");
    const values = writtenValues + ++this.aliasedValues;
    if (values > 1000 && this.aliasedValues / values > allowedShare(values)) {
      throw new ParseFailure("aliases expand this document more than kubectl allows", offset, "limit");
    }
  }
}
