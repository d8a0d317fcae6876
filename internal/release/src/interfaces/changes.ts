/** Compares an interface with its last release. */
import { isMember, type Line, type Mark, type MarkedLine, referencedSection } from "./report.js";

export type Bump = "patch" | "minor" | "major";

export interface Change {
  readonly section: string;
  readonly owner: string;
  readonly sort: "added" | "extended" | "retyped compatibly" | "retyped" | "removed";
}

function byOwner<T extends Line>(lines: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const line of lines) {
    const key = `${line.section}\n${line.owner}`;
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return groups;
}

const isReleased = ({ mark }: MarkedLine): boolean => mark !== "+" && mark !== "!";
const isCurrent = ({ mark }: MarkedLine): boolean => mark !== "-" && mark !== "~";
const has = (lines: readonly Line[], { text }: Line): boolean => lines.some((line) => line.text === text);
const isRequired = (line: Line): boolean => isMember(line) && !/^ *(?:readonly )?[^\s(<:]+\?/.test(line.text);

function markOwner(current: readonly Line[], reported: readonly MarkedLine[], accepted: boolean): MarkedLine[] {
  const released = reported.filter(isReleased);
  const reviewed = reported.filter(isCurrent);
  // A review holds for the declaration that the reviewer saw, and for no later one.
  const wasAccepted =
    reported.every(({ mark }) => mark !== "-" && mark !== "!") &&
    reviewed.length === current.length &&
    current.every((line) => has(reviewed, line));
  const isCompatible = current.length > 0 && (accepted || wasAccepted);
  const mustBeImplemented = released.length > 0 && current.some(({ text }) => text.startsWith("interface "));
  const markOf = (line: Line): Mark => {
    if (has(released, line)) return " ";
    return mustBeImplemented && isRequired(line) && !isCompatible ? "!" : "+";
  };
  const lines = [
    ...current.map((line) => ({ ...line, mark: markOf(line) })),
    ...released
      .filter((line) => !has(current, line))
      .map((line): MarkedLine => ({ ...line, mark: isCompatible ? "~" : "-" })),
  ];
  return [...lines.filter((line) => !isMember(line)), ...lines.filter(isMember)];
}

/** Today's lines and the released ones that are gone, in the report's order. `accepts` declares a retyping compatible. */
export function markChanges(
  current: readonly Line[],
  reported: readonly MarkedLine[],
  accepts: (owner: string) => boolean = () => false,
): MarkedLine[] {
  const [now, before] = [byOwner(current), byOwner(reported)];
  const sortable = (key: string): string => key.replace(/\n(\S+) (.*)/, "\n$2 $1");
  const keys = [...new Set([...now.keys(), ...before.keys()])].sort((a, b) => (sortable(a) < sortable(b) ? -1 : 1));
  return keys.flatMap((key) => {
    const [section, owner = ""] = key.split("\n");
    // When such a type goes, what referred to it shows the change.
    if (section === referencedSection && !now.has(key)) return [];
    return markOwner(now.get(key) ?? [], before.get(key) ?? [], accepts(owner));
  });
}

export function changesIn(lines: readonly MarkedLine[]): Change[] {
  return [...byOwner(lines).values()].flatMap((group): Change[] => {
    const { section, owner } = group[0] as MarkedLine;
    const marked = (...marks: Mark[]): boolean => group.some(({ mark }) => marks.includes(mark));
    if (!group.some(isCurrent)) return [{ section, owner, sort: "removed" }];
    if (!group.some(isReleased)) return section === referencedSection ? [] : [{ section, owner, sort: "added" }];
    if (marked("-", "!")) return [{ section, owner, sort: "retyped" }];
    if (marked("~")) return [{ section, owner, sort: "retyped compatibly" }];
    return marked("+") ? [{ section, owner, sort: "extended" }] : [];
  });
}

export function bumpFor({ sort }: Change): Bump {
  return sort === "removed" || sort === "retyped" ? "major" : "minor";
}
