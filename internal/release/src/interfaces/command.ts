/** Reads a built command's interface from its own help. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../run.js";
import { type Line, ownerOf } from "./report.js";

/** The items under a heading of the help, each on one line. */
function itemsUnder(heading: RegExp, help: string): string[] {
  return help
    .split("\n\n")
    .filter((block) => heading.test(block))
    .flatMap((block) => block.split(/\n {2}(?=\S)/).slice(1))
    .map((item) => item.replace(/\n +/g, "  "));
}

function flagTexts(item: string): string[] {
  const [, short, flag] = /^(?:(-\w), )?(--\S+(?: [<[]\S+)?)/.exec(item) ?? [];
  const choices = /choices:((?:\s*"[^"]*",?)+)/.exec(item)?.[1]?.match(/"[^"]*"/g) ?? [];
  const members = [...(short ? [short] : []), ...choices].map((member) => `  ${member}`);
  return flag ? [`flag ${flag.replace(/([<[])\w[\w.-]*/, "$1value")}`, ...members] : [];
}

/** The arguments and flags of the command in `script`, and of its subcommands. */
export async function readCommand(script: string, name: string, path: readonly string[] = []): Promise<Line[]> {
  const help = await run(process.execPath, [script, ...path, "--help"], { cwd: dirname(script) });
  const section = [name, ...path].join(" ");
  const usage = /^Usage: [^<[\n]*(?:\[options\] ?)?(.*)/.exec(help)?.[1];
  const own = [[`arguments ${usage || "(none)"}`], ...itemsUnder(/^[^\n]*:\n {2}-/, help).map(flagTexts)].flatMap(
    (texts) => texts.map((text) => ({ section, owner: ownerOf(texts[0] ?? ""), text })),
  );
  const subcommands = itemsUnder(/^Commands:/, help).flatMap((item) => /^(?!help\b)[\w-]+/.exec(item) ?? []);
  const below = await Promise.all(subcommands.map((each) => readCommand(script, name, [...path, each])));
  return [...own, ...below.flat()];
}

/** Changes with any byte of the bundle that `script` is in, but not with the code cache that running it leaves there. */
export function bundleDigest(script: string): string {
  const folder = dirname(script);
  const hash = createHash("sha256");
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!file.startsWith(".cache") && statSync(join(folder, file)).isFile())
      hash.update(file).update(readFileSync(join(folder, file)));
  }
  return hash.digest("hex").slice(0, 32);
}
