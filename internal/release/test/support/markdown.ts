/** A page's TypeScript blocks. Each is pushed down to its own line in the page, so that tsc's positions are the page's. */
export function blocksOf(markdown: string): string[] {
  return [...markdown.matchAll(/^ *```(?:ts|typescript)\b.*\n([\s\S]*?)^ *```/gm)].map(
    ({ 1: code, index }) => "\n".repeat(markdown.slice(0, index).split("\n").length) + code,
  );
}
