import { type Path, UNKNOWN } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";

/** A place in an object that may be invalid or partly unknown. All that lies below an unknown value is unknown. */
export class Cursor {
  readonly value: unknown;
  readonly #parent: Cursor | undefined;
  readonly #key: string | number;

  constructor(value: unknown, parent?: Cursor, key: string | number = "") {
    this.value = value ?? undefined;
    this.#parent = parent;
    this.#key = key;
  }

  get path(): Path {
    return this.#parent ? [...this.#parent.path, this.#key] : [];
  }

  get isSet(): boolean {
    return this.value !== undefined;
  }

  /** Undefined unless it is a string with something in it. */
  get text(): string | undefined {
    return typeof this.value === "string" && this.value !== "" ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  /** The items of a list, and none of anything else. */
  get items(): Cursor[] {
    return Array.isArray(this.value) ? this.value.map((item, index) => new Cursor(item, this, index)) : [];
  }

  /** The keys of a map, or none if it is absent; undefined if they are not known. */
  get keys(): string[] | undefined {
    return isObject(this.value) ? Object.keys(this.value) : this.isSet ? undefined : [];
  }

  at(...keys: readonly string[]): Cursor {
    let place: Cursor = this;
    for (const key of keys) place = new Cursor(memberOf(place.value, key), place, key);
    return place;
  }

  /** The text, or `fallback` if there is none; undefined if it is not known. */
  textOr(fallback: string): string | undefined {
    return this.isSet && this.value !== "" ? this.text : fallback;
  }

  /** Whether it holds `value`, or could, for all that is known. */
  mayBe(value: unknown): boolean {
    return this.value === value || this.value === UNKNOWN;
  }

  /** Whether an item passes `test`. Of a list that is not known, one may. */
  mayHave(test: (item: Cursor) => boolean): boolean {
    return Array.isArray(this.value) ? this.items.some(test) : this.isSet;
  }
}

/** What should be a map and is not has been reported already, so nothing is concluded from it. */
function memberOf(holder: unknown, key: string): unknown {
  if (isObject(holder)) return Object.hasOwn(holder, key) ? holder[key] : undefined;
  return holder === undefined ? undefined : UNKNOWN;
}

/** Whether any part of a value is unknown. */
export function holdsUnknown(value: unknown): boolean {
  return value === UNKNOWN || (typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown));
}
