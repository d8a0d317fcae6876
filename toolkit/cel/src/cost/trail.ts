/** The step from a list to its items or from a map to its values, and the one to a map's keys or a list's indexes. */
export const VALUES = "[value]";
export const KEYS = "[key]";

/** The most characters, bytes, items or entries of the value that these steps lead to, if that is known. */
export type SizeLimits = (steps: readonly string[]) => number | undefined;

/**
 * The steps that led to a value, by which the server looks up its size: a variable, then fields, `VALUES` and `KEYS`.
 *
 * The server keeps them in buffers that double when full. Two trails that branch from a buffer with room share their
 * next step, and the later one wins. So in `self.a.all(x, x.list.all(y, y == x.name))` the inner loop turns as often as
 * `x.name` is long. A verdict can hang on that, so it is kept.
 */
export interface Trail {
  readonly buffer: string[];
  readonly length: number;
}

export const stepsOf = (trail: Trail): string[] => trail.buffer.slice(0, trail.length);

/** A computed value has no trail, so a step from it starts one, and takes the place of the variable. */
export function extend(trail: Trail | undefined, step: string): Trail {
  if (!trail) return { buffer: [step], length: 1 };
  const isFull = Number.isInteger(Math.log2(trail.length));
  const buffer = isFull ? stepsOf(trail) : trail.buffer;
  buffer[trail.length] = step;
  return { buffer, length: trail.length + 1 };
}
