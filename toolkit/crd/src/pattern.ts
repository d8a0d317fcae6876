import { RE2JS } from "re2js";

const MAX_CACHED = 2000;
const compiled = new Map<string, RE2JS | Error>();

/** A regular expression with Go's syntax and meaning, which matches in linear time; or why it is not one. */
export function compilePattern(source: string): RE2JS | Error {
  let pattern = compiled.get(source);
  if (!pattern) {
    try {
      pattern = RE2JS.compile(source);
    } catch (error) {
      pattern = error instanceof Error ? error : new Error(String(error));
    }
    // A CEL rule can build patterns from the object under test, so their number has no bound of its own.
    if (compiled.size >= MAX_CACHED) compiled.clear();
    compiled.set(source, pattern);
  }
  return pattern;
}
