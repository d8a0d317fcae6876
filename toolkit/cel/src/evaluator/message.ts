const LONGEST_MESSAGE = 5 * 1024;

/** What a `messageExpression` gives counts only if it is one line of text. */
export function computedMessage(value: unknown): string | undefined {
  const text = typeof value === "string" ? value.trim() : "";
  return text === "" || text.length > LONGEST_MESSAGE || text.includes("\n") ? undefined : text;
}
