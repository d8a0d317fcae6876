import { readFileSync } from "node:fs";

/** The text of the file that the program was given. */
export function readInput(): string {
  return readFileSync(process.argv[2] ?? "", "utf8");
}
