import type { Command, Option } from "commander";

const TRUE = /^(?:1|t|T|true|TRUE|True)$/;
const FALSE = /^(?:0|f|F|false|FALSE|False)$/;

/** Rewrites kubectl's spellings for commander: flags before the command, `-n=a`, and `--wait=true` or `=false`. */
export function inCommanderSpelling(program: Command, args: readonly string[]): string[] {
  const everyOption = program.commands.flatMap(({ options }) => options);
  let at = 0;
  while (args[at]?.startsWith("-") && args[at] !== "--") at += takesNext(everyOption, args[at] ?? "") ? 2 : 1;
  const command = program.commands.find((candidate) => candidate.name() === args[at]);
  return command ? [command.name(), ...respelt(command.options, args.toSpliced(at, 1))] : [...args];
}

function respelt(options: readonly Option[], args: readonly string[]): string[] {
  let words: { option?: Option | undefined; parts: string[] }[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (arg === "--") return [...words.flatMap(({ parts }) => parts), ...args.slice(at)];
    if (takesNext(options, arg)) {
      words.push({ parts: args.slice(at, ++at + 1) });
      continue;
    }
    const [, flag = arg, value] = (!named(options, arg) && /^(--?[^=]+)=(.*)$/s.exec(arg)) || [];
    const option = named(options, flag) ?? named(options, flag.replace(/^--/, "--no-")) ?? lastOfGroup(options, flag);
    if (!option || value === undefined) words.push({ option, parts: [arg] });
    else if (option.required) words.push({ parts: flag.startsWith("--") ? [arg] : [flag, value] });
    else if (TRUE.test(value) || FALSE.test(value)) {
      // The last word on a flag counts.
      words = words.filter((word) => word.option?.attributeName() !== option.attributeName());
      const spelling = options.find(
        (other) =>
          other.name().replace(/^no-/, "") === option.name().replace(/^no-/, "") && other.negate === FALSE.test(value),
      );
      if (spelling?.long) words.push({ option: spelling, parts: [spelling.long] });
    } else words.push({ parts: [arg] });
  }
  return words.flatMap(({ parts }) => parts);
}

function named(options: readonly Option[], flag: string): Option | undefined {
  return options.find(({ long, short }) => flag === long || flag === short);
}

/** In `-Rf`, only the last letter can take a value. */
function lastOfGroup(options: readonly Option[], flag: string): Option | undefined {
  if (!/^-[a-z]{2,}$/i.test(flag)) return undefined;
  const letters = [...flag.slice(1)].map((letter) => named(options, `-${letter}`));
  const last = letters.pop();
  return last?.required && letters.every((option) => option && !option.required) ? last : undefined;
}

function takesNext(options: readonly Option[], arg: string): boolean {
  return (named(options, arg) ?? lastOfGroup(options, arg))?.required === true;
}
