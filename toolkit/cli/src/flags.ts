import { Option } from "commander";

/** Gathers the values of a flag that may be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Like `repeated`, and a value may also be a list with commas. */
export function commaSeparated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(",").flatMap((item) => item.trim() || [])];
}

export function kubernetesVersionFlag(): Option {
  return new Option("--kubernetes-version <release>", "the release that judges, such as 1.34 (default: the newest)");
}

export function ignoreFlag(): Option {
  return new Option("--ignore <glob>", "leave out files and folders that match; may be repeated").argParser(repeated);
}
