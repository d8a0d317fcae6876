/** Names for variables and files, made from users' text and safe whatever that holds. */
import { dirname, relative, resolve, sep } from "node:path";

/** Hands out each name once, whatever its case. A repeat gets a number. */
export function uniqueNames(separator = ""): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}${separator}${number}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

function wordsOf(text: unknown): string[] {
  return (typeof text === "string" && text.match(/[A-Za-z\d]+/g)) || [];
}

/** `web-app` and `Deployment` give `webAppDeployment`. With a small first letter and a capital, it is no keyword or import. */
export function variableName(name: unknown, kind: unknown): string {
  const own = wordsOf(name).map((word) => word.toLowerCase());
  const [first, ...rest] = /^[a-z]/.test(own[0] ?? "") ? own : ["the", ...own];
  const words = [...rest, ...(wordsOf(kind).length > 0 ? wordsOf(kind) : ["Object"])];
  return first + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** No dot stays, so that no name leads out of the folder, is hidden, or ends in `.d.ts`. */
function safeSegment(segment: string): string {
  const safe = (segment.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["objects"]).join("-").replace(/(?<=^.{60}).+/u, "");
  return WINDOWS_DEVICE.test(safe) ? `${safe}-objects` : safe;
}

/** The path of each input's module, below the folder that the inputs share. */
export function modulePaths(inputs: readonly string[]): string[] {
  const files = inputs.map((input) => resolve(input));
  let shared = dirname(files[0] ?? "");
  const isOutside = (file: string): boolean => relative(shared, file).split(sep)[0] === "..";
  while (files.some(isOutside)) shared = dirname(shared);
  const unique = uniqueNames("-");
  return files.map((file) => {
    const segments = relative(shared, file)
      .replace(/\.(?:ya?ml|json|[cm]?[jt]s)$/i, "")
      .split(sep);
    return `${unique(segments.map(safeSegment).join("/"))}.ts`;
  });
}
