// Control characters, line separators, marks that reorder text, and what no encoding or XML can carry.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it finds
const UNSAFE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]/gu;

/** Makes users' text safe to show as one line: whatever a terminal would act on is spelt as `\u001b`. */
export function escapeText(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Like `escapeText`, but keeps newlines. Further lines are marked, so that none can pass for a report or a CI command. */
export function escapeLines(text: string): string {
  return text.split("\n").map(escapeText).join("\n  | ");
}

/** JSON on one line that is also safe on a terminal, which `JSON.stringify` alone is not. */
export function safeJson(value: unknown): string {
  return escapeText(JSON.stringify(value));
}
