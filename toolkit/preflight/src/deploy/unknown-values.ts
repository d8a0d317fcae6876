/** Values that are settled later, such as encrypted ones and variables. */
import { formatPath, limits, type Path, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";

function hasUnknown(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null || depth > limits.nesting) return value === UNKNOWN;
  for (const key in value) if (hasUnknown((value as Fields)[key], depth + 1)) return true;
  return false;
}

/** The object less its unknown values and those at `unwanted`, and where the former were. List items keep their places. */
export function withoutUnknowns(object: Fields, unwanted: readonly Path[]): { known: Fields; paths: Path[] } {
  const paths: Path[] = [];
  if (unwanted.length === 0 && !hasUnknown(object, 0)) return { known: object, paths };
  const fields = new Set(unwanted.map(formatPath));
  function visit(value: unknown, path: Path): unknown {
    if (value === UNKNOWN) paths.push(path);
    if (value === UNKNOWN || path.length > limits.nesting || fields.has(formatPath(path))) return undefined;
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]) ?? null);
    if (!isObject(value)) return value;
    const members = Object.entries(value).map(([key, member]) => [key, visit(member, [...path, key])]);
    return Object.fromEntries(members.filter(([, member]) => member !== undefined));
  }
  return { known: (visit(object, []) ?? {}) as Fields, paths };
}
