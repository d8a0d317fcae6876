import { normalizeYaml } from "./yaml/document.js";

/** The lines of a text, as positions count them, whatever its line ends. */
export function linesOf(text: string): string[] {
  return normalizeYaml(text).split("\n").slice(0, -1);
}
