import { RE2JS } from "re2js";

const MAX_CACHED = 2000;
const compiled = new Map<string, RE2JS | Error>();

function compileAsGo(source: string): RE2JS {
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (!String(error).includes("duplicate capture group name")) throw error;
    // Go lets two groups share a name. Nothing here reads a group, so each can have a number for one.
    let count = 0;
    return RE2JS.compile(
      source.replace(/\\.|(\(\?P?<)\w+>/gs, (text, opening) => (opening ? `${opening}g${count++}>` : text)),
    );
  }
}

/** A regular expression with Go's syntax and meaning, which matches in linear time; or why it is not one. */
export function compilePattern(source: string): RE2JS | Error {
  let pattern = compiled.get(source);
  if (!pattern) {
    try {
      pattern = compileAsGo(source);
    } catch (error) {
      pattern = error instanceof Error ? error : new Error(String(error));
    }
    // A CEL rule can build patterns from the object under test, so their number has no bound of its own.
    if (compiled.size >= MAX_CACHED) compiled.clear();
    compiled.set(source, pattern);
  }
  return pattern;
}

/** Why no server takes a pattern. Newer ones know more names of Unicode classes than re2js, so those are not held against it. */
export function patternFault(source: string): string | undefined {
  const pattern = compilePattern(source);
  return pattern instanceof Error && !/\\p\{[^}]*\}`$/i.test(pattern.message) ? pattern.message : undefined;
}
