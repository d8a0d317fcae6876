/** Reads a pattern in RE2, the syntax of the server's regular expressions. */
import { literal, readCharacter, readClass, readClassEscape } from "./characters.js";
import { PatternFault, Reader } from "./reader.js";

export type Anchor = "textStart" | "textEnd" | "lineStart" | "lineEnd" | "wordEdge" | "noWordEdge";

/** `copies` is the largest product of nested repeat counts in a part. */
export type Part = { readonly copies: number } & (
  | { readonly is: "character"; readonly source: string; readonly anyCase: boolean }
  | { readonly is: "anchor"; readonly anchor: Anchor }
  | { readonly is: "choice"; readonly branches: readonly (readonly Part[])[] }
  | { readonly is: "repeat"; readonly part: Part; readonly least: number; readonly most: number }
);

/** A group that is still open. */
interface Group {
  readonly branches: Part[][];
  parts: Part[];
  flags: string;
}

const mostCopies = 1000;
const escapedAnchors: Readonly<Record<string, Anchor>> = {
  A: "textStart",
  z: "textEnd",
  b: "wordEdge",
  B: "noWordEdge",
};

function closed({ branches, parts }: Group): Part {
  const all = [...branches, parts];
  return { is: "choice", branches: all, copies: all.flat().reduce((most, { copies }) => Math.max(most, copies), 1) };
}

function readCounts(reader: Reader): [least: number, most: number] | undefined {
  const match = reader.take(/(?:([*+?])|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\})\??/y);
  if (!match) return undefined;
  const [, sign, least, comma, most] = match;
  if (sign) return [sign === "+" ? 1 : 0, sign === "?" ? 1 : Infinity];
  return [Number(least), comma ? Number(most ?? Infinity) : Number(least)];
}

function repeated(part: Part | undefined, least: number, most: number): Part {
  if (least > most) throw new PatternFault("{n,m} needs n to be at most m");
  if (!part) throw new PatternFault("a repeat needs something before it");
  const copies = most === 0 ? 1 : part.copies * Math.max(1, most === Infinity ? least : most);
  if (copies > mostCopies)
    throw new PatternFault(`repeat counts, multiplied where nested, must be at most ${mostCopies}`);
  return { is: "repeat", part, least, most, copies };
}

function readAtoms(reader: Reader, flags: string): Part[] {
  const character = (source: string): Part => ({ is: "character", source, anyCase: flags.includes("i"), copies: 1 });
  const anchor = (anchor: Anchor): Part[] => [{ is: "anchor", anchor, copies: 1 }];
  const [special, letter = "", quoted] = reader.take(/[.^$[]|\\([AzbB])|\\Q(.*?)(?:\\E|$)/sy) ?? [];
  if (special === ".") return [character(flags.includes("s") ? "[^]" : "[^\\n]")];
  if (special === "[") return [character(readClass(reader))];
  if (special === "^") return anchor(flags.includes("m") ? "lineStart" : "textStart");
  if (special === "$") return anchor(flags.includes("m") ? "lineEnd" : "textEnd");
  if (escapedAnchors[letter]) return anchor(escapedAnchors[letter]);
  if (quoted !== undefined) return Array.from(quoted, (one) => character(literal(one.codePointAt(0) ?? 0)));
  return [character(readClassEscape(reader) ?? literal(readCharacter(reader)))];
}

/** After `(`: the flags that hold from here on, and whether a group opens. `(?i)` only sets flags. */
function readOpening(reader: Reader, flags: string): [flags: string, opens: boolean] {
  if (!reader.take(/\?/y) || reader.take(/P?<\w+>/y)) return [flags, true];
  const [, on = "", off = "", end] = reader.take(/([imsU]*)(?:-([imsU]+))?([:)])/y) ?? [];
  if (!end) throw new PatternFault('"(?" can begin only (?:…), (?i…) or (?P<name>…); there is no look-around');
  return [[..."ims"].filter((flag) => (flags + on).includes(flag) && !off.includes(flag)).join(""), end === ":"];
}

function read(reader: Reader): Part {
  const enclosing: Group[] = [];
  let group: Group = { branches: [], parts: [], flags: "" };
  let afterRepeat = false;
  while (!reader.done) {
    const counts = readCounts(reader);
    if (counts && afterRepeat) throw new PatternFault("a repeat of a repeat needs parentheses");
    afterRepeat = counts !== undefined;
    const sign = counts ? undefined : reader.take(/[()|]/y)?.[0];
    if (counts) group.parts.push(repeated(group.parts.pop(), ...counts));
    else if (sign === "|") {
      group.branches.push(group.parts);
      group.parts = [];
    } else if (sign === "(") {
      const [flags, opens] = readOpening(reader, group.flags);
      if (opens) enclosing.push(group);
      group = opens ? { branches: [], parts: [], flags } : { ...group, flags };
    } else if (sign === ")") {
      const outer = enclosing.pop();
      if (!outer) throw new PatternFault('a ")" needs its "("');
      outer.parts.push(closed(group));
      group = outer;
    } else for (const part of readAtoms(reader, group.flags)) group.parts.push(part);
  }
  if (enclosing.length > 0) throw new PatternFault('a "(" needs its ")"');
  return closed(group);
}

/** The pattern's parts, or why it is not RE2. */
export function parsePattern(pattern: string, release: number): Part | string {
  try {
    return read(new Reader(pattern, release));
  } catch (error) {
    if (error instanceof PatternFault) return error.message;
    throw error;
  }
}
