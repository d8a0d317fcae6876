import { styleText } from "node:util";

export type Style = (format: "bold" | "dim" | "red" | "green" | "yellow" | "cyan", text: string) => string;

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Colours text that goes to a terminal, unless `NO_COLOR` is set. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  if (!isTerminal(stream) || process.env.NO_COLOR) return (_, text) => text;
  return (format, text) => styleText(format, text, { validateStream: false });
}

/** "1 file", "1,200 files". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Not `toLocaleString`, whose first call takes longer than checking a file. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
