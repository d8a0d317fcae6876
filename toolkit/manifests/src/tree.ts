import { limits, tooDeep } from "./limits.js";
import { ParseFailure } from "./parse-failure.js";
import type { Path, ReadWarning } from "./types.js";

export type PlainMap = Record<string, unknown>;

export function isMap(value: unknown): value is PlainMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Assigns, except that `__proto__` becomes a key like any other. */
export function setKey(map: PlainMap, key: string, value: unknown): void {
  if (key === "__proto__") {
    Object.defineProperty(map, key, { value, writable: true, enumerable: true, configurable: true });
  } else {
    map[key] = value;
  }
}

/** Where a map entry or list item is written, as offsets into the document. */
export interface Place {
  readonly key: number;
  readonly value: number;
}

export type Places = Map<object, Map<string | number, Place>>;

export interface TreeWarning extends Pick<ReadWarning, "code" | "message" | "path"> {
  readonly offset: number;
}

/** What the YAML and JSON parsers both keep while they build a value. */
export class Tree {
  root: unknown = null;
  rootOffset = 0;
  hasAnchors = false;
  /** The path of the value being read. */
  readonly path: (string | number)[] = [];
  readonly warnings: TreeWarning[] = [];
  /** Where each key and scalar ends, by where it starts. Kept only with `places`. */
  ends: Map<number, number> | undefined;

  /** Recording `places` is slow, so it is left to a second parse, made only when someone asks for a position. */
  constructor(readonly places: Places | undefined) {}

  checkDepth(offset: number, levelsBelow = 1): void {
    if (this.path.length + levelsBelow > limits.depth) throw new ParseFailure(tooDeep, offset, "limit");
  }

  warn(code: TreeWarning["code"], message: string, offset: number, path: Path = []): void {
    if (this.warnings.length < limits.warnings) this.warnings.push({ code, message, offset, path });
  }

  warnOfDuplicate(key: string, offset: number): void {
    const message =
      this.path.length === 0 && key === "kind"
        ? "this key is repeated, and only its last value counts; is a --- missing between two objects?"
        : "this key is repeated, and only its last value counts";
    this.warn("duplicate-key", message, offset, [...this.path, key]);
  }

  /** `end` may lie past white space. */
  extent(start: number, end: number): void {
    if (this.places === undefined) return;
    this.ends ??= new Map();
    this.ends.set(start, end);
  }

  place(container: object, step: string | number, key: number, value: number): void {
    if (this.places === undefined) return;
    const places = this.places.get(container) ?? new Map<string | number, Place>();
    this.places.set(container, places.set(step, { key, value }));
  }
}
