import type { KindInfo, Shape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { json, type ListShape } from "@kubewright/core-utils/shapes";

/** What merging needs of a kind. Every built-in and custom kind is one. */
export type MergeKind = Pick<KindInfo, "apiVersion" | "shape" | "subresources">;

/** A shape as server-side apply sees it: whether a value has parts that can be owned one by one, and which. */
export class Layout {
  readonly shape: Shape;
  /** Set for a list that merges item by item. */
  readonly list: ListShape | undefined;
  readonly #hasMembers: boolean;
  readonly #inCustom: boolean;
  #declared: Map<string, Layout> | undefined;
  #others: Layout | undefined;

  constructor(shape: Shape, inCustom: boolean, atomic?: boolean) {
    this.shape = shape;
    this.#inCustom = shape.type === "struct" ? shape.custom !== undefined : inCustom;
    this.list = shape.type === "list" && (shape.keys || shape.set) ? shape : undefined;
    // Free-form JSON is one value in a built-in kind, and merges by key in a custom one.
    this.#hasMembers =
      shape.type === "struct" || shape.type === "map" ? !(atomic ?? shape.atomic) : shape.type === "json" && inCustom;
  }

  hasMembers(value: unknown): value is Record<string, unknown> {
    return this.#hasMembers && isObject(value);
  }

  hasItems(value: unknown): value is readonly unknown[] {
    return this.list !== undefined && Array.isArray(value);
  }

  /** The layout of a field that the type names, as opposed to an entry of a map. */
  declared(key: string): Layout | undefined {
    if (this.shape.type !== "struct") return undefined;
    this.#declared ??= new Map(
      Array.from(this.shape.fields(), ([name, field]) => [name, new Layout(field.shape, this.#inCustom, field.atomic)]),
    );
    return this.#declared.get(key);
  }

  /** The layout of a list's items, a map's values, or the fields that a struct does not name. */
  get others(): Layout {
    const { shape } = this;
    const inner = shape.type === "list" ? shape.items : shape.type === "map" ? shape.values : json;
    this.#others ??= inner === shape ? this : new Layout(inner, this.#inCustom);
    return this.#others;
  }

  member(key: string): Layout {
    return this.declared(key) ?? this.others;
  }
}

const layouts = /* @__PURE__ */ new WeakMap<Shape, Layout>();

export function layoutOf({ shape }: Pick<MergeKind, "shape">): Layout {
  let layout = layouts.get(shape);
  if (!layout) {
    // An object is never replaced whole, whatever its type says for the places that embed it.
    layout = new Layout(shape, false, false);
    layouts.set(shape, layout);
  }
  return layout;
}
