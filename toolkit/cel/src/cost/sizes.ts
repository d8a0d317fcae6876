/** The least and the most characters, bytes, items or entries that a value can have. */
export interface Size {
  readonly min: number;
  readonly max: number;
}

export const exactly = (count: number): Size => ({ min: count, max: count });
export const upTo = (max: number): Size => ({ min: 0, max });
export const UNBOUNDED: Size = upTo(Infinity);

/** A product in which none of an unbounded thing is still none. */
export const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

/** What it costs to go through a text once. */
export const scan = (length: number): number => Math.ceil(length * 0.1);

/** What it costs to match a text against a pattern. */
export const search = (text: number, pattern: number): number => times(scan(text + 1), Math.ceil(pattern / 4));

export const plus = (a: Size, b: Size): Size => ({ min: a.min + b.min, max: a.max + b.max });
export const product = (a: Size, b: Size): Size => ({ min: times(a.min, b.min), max: times(a.max, b.max) });
export const either = (a: Size, b: Size): Size => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) });
