import { dirname, join } from "node:path";
import { DefinitionError } from "@kubewright/crd";
import { generate as generateFiles } from "@kubewright/crd/generate";
import { writeGenerated } from "../custom/generated-files.js";
import { GivenDefinitions } from "../custom/given-definitions.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { downloader } from "../remote/downloader.js";
import type { DownloadFlags } from "../remote/downloads.js";
import { settingsFolder } from "../settings/settings.js";
import { escapeText } from "../terminal/escape.js";
import { print } from "../terminal/output.js";
import { counted } from "../terminal/style.js";

export interface GenerateFlags extends DownloadFlags {
  readonly out: string;
  readonly typesOnly?: boolean;
  readonly ignore?: string[];
}

export async function generate(paths: string[], flags: GenerateFlags): Promise<ExitCode> {
  if (flags.out === "") throw new CommandError("--out needs a folder; use . for the current one");
  const download = downloader({ folder: settingsFolder(), unasked: [] }, flags);
  const files = sourcesFor((await GivenDefinitions.read(paths, { ...flags, download })).all(), flags);
  if (files.size === 0) throw new CommandError("there is nothing to generate: no definition has a served version");
  const { written, removed } = writeGenerated(flags.out, files);

  const modules = [...files.keys()]
    .filter((path) => /^[^/]+\/[^/]+\/index\.ts$/.test(path))
    .map((path) => join(flags.out, dirname(path)));
  const packages = `@kubewright/core-utils @kubewright/meta-v1${flags.typesOnly ? "" : " @kubewright/crd"} zod`;
  const summary = `${counted(files.size, "file")}: ${written} written, ${files.size - written} unchanged, ${removed} removed`;
  await print(`${[...modules.map(escapeText), summary, `The code needs these packages: ${packages}`].join("\n")}\n`);
  return exitCodes.ok;
}

function sourcesFor(definitions: readonly object[], flags: GenerateFlags): Map<string, string> {
  try {
    return generateFiles(definitions, flags);
  } catch (error) {
    throw error instanceof DefinitionError ? new CommandError(error.message) : error;
  }
}
