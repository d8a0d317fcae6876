/** Matches without backtracking: JavaScript's own engine can take exponential time on a pattern that suits RE2. */
import { unknownClass } from "./characters.js";
import type { Anchor, Part } from "./parse.js";

interface State {
  /** Takes one character. Without it, the state passes straight on. */
  readonly takes?: RegExp;
  readonly anchor?: Anchor;
  readonly next: State[];
}

const limits = { states: 20_000, depth: 200, steps: 5_000_000 };

class Undecided extends Error {}

const isWord = (character: string | undefined): boolean => /\w/.test(character ?? "");

const anchors: Readonly<Record<Anchor, (before?: string, after?: string) => boolean>> = {
  textStart: (before) => before === undefined,
  textEnd: (_, after) => after === undefined,
  lineStart: (before = "\n") => before === "\n",
  lineEnd: (_, after = "\n") => after === "\n",
  wordEdge: (before, after) => isWord(before) !== isWord(after),
  noWordEdge: (before, after) => isWord(before) === isWord(after),
};

function automaton(pattern: Part, goal: State): State {
  let states = 0;
  const expressions = new Map<Part, RegExp>();
  const build = (part: Part, then: State, depth: number): State => {
    if (++states > limits.states || depth > limits.depth) throw new Undecided();
    if (part.is === "anchor") return { anchor: part.anchor, next: [then] };
    if (part.is === "character") {
      if (part.source.includes(unknownClass)) throw new Undecided();
      const takes = expressions.get(part) ?? new RegExp(`^(?:${part.source})$`, part.anyCase ? "iu" : "u");
      expressions.set(part, takes);
      return { takes, next: [then] };
    }
    if (part.is === "choice") {
      return {
        next: part.branches.map((parts) => parts.reduceRight((rest, one) => build(one, rest, depth + 1), then)),
      };
    }
    let start: State = { next: [then] };
    if (part.most === Infinity) start.next.push(build(part.part, start, depth + 1));
    else for (let n = part.least; n < part.most; n++) start = { next: [then, build(part.part, start, depth + 1)] };
    for (let n = 0; n < part.least; n++) start = build(part.part, start, depth + 1);
    return start;
  };
  return build(pattern, goal, 0);
}

/** Whether some part of `text` matches; undefined when that would take too much work to say. */
export function matches(pattern: Part, text: string): boolean | undefined {
  const goal: State = { next: [] };
  let start: State;
  try {
    start = automaton(pattern, goal);
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
  const characters = [...text];
  let reached = new Set<State>();
  for (let position = 0, steps = 0; position <= characters.length; position++) {
    const [before, after] = [characters[position - 1], characters[position]];
    const here = reached.add(start);
    reached = new Set();
    // A set's loop also visits what is added during it.
    for (const { takes, anchor, next } of here) {
      const passes = takes ? after !== undefined && takes.test(after) : !anchor || anchors[anchor](before, after);
      if (passes) for (const state of next) (takes ? reached : here).add(state);
    }
    if (here.has(goal)) return true;
    steps += here.size;
    if (steps > limits.steps) return undefined;
  }
  return false;
}
