/** Things that are not YAML and that an editor does not make obvious. The parser's own message alone would puzzle. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^ *```/m, "a Markdown code fence"],
  [/^ *(?:\/\/|\/\*)/m, "a comment; JSON has none, and in YAML they start with #"],
  [/^(?:<{7}|={7}|>{7})(?: |$)/m, "the marks of a merge conflict"],
  [/^ *\{\{/m, "a template that has not been rendered"],
  [/(?<=^ *|: ?|^ *-)\u00a0/m, "a no-break space (U+00A0) in place of an ordinary one"],
];

const LONGEST_SEARCH = 1000;

/** A likelier cause of a syntax error at `offset`, from its line or the one before, and where that cause is. */
export function likelyCause(text: string, offset: number): { message: string; offset: number } | undefined {
  const lineStart = text.lastIndexOf("\n", offset - 1);
  const start = lineStart <= 0 ? 0 : text.lastIndexOf("\n", lineStart - 1) + 1;
  const lineEnd = text.indexOf("\n", offset);
  const lines = text.slice(start, Math.min(lineEnd < 0 ? text.length : lineEnd, start + LONGEST_SEARCH));
  for (const [pattern, message] of CAUSES) {
    const found = lines.search(pattern);
    if (found >= 0) return { message, offset: start + found };
  }
  return undefined;
}
