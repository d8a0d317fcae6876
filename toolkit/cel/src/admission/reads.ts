import type { Path } from "@kubewright/core-utils";
import type { LoopObserver } from "../evaluator/lower.js";

function sharedStart(a: Path, b: Path): Path {
  const parting = a.findIndex((step, index) => step !== b[index]);
  return parting < 0 ? a : a.slice(0, parting);
}

const leadsTo = (start: Path, path: Path | undefined): boolean => !!path && sharedStart(start, path) === start;

/**
 * The fields of `object` that an expression has read. Logic and loops stop as soon as their result is sure, so the
 * last one read is the one that decided it.
 */
export class Reads implements LoopObserver {
  #paths: Path[] = [];

  get last(): Path | undefined {
    return this.#paths.at(-1);
  }

  add(path: Path): void {
    this.#paths.push(path);
  }

  clear(): void {
    this.#paths = [];
  }

  mark(): number {
    return this.#paths.length;
  }

  /** No one item is to blame, so what the loop read counts as a read of what holds it all. */
  ranThrough(mark: number): void {
    const ends = this.#paths.splice(mark).filter((path, index, all) => !leadsTo(path, all[index + 1]));
    if (ends.length > 0) this.add(ends.reduce(sharedStart));
  }
}
