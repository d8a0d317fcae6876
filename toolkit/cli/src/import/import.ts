import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CommandError, describeError, type ExitCode, exitCodes } from "../exit.js";
import { placeOf, readObjects } from "../input/read-objects.js";
import { chooseRelease } from "../release.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { counted } from "../terminal/style.js";
import { type Declaration, declare } from "./declaration.js";
import { moduleText } from "./module.js";
import { modulePaths } from "./names.js";

export interface ImportFlags {
  readonly out?: string;
  readonly includeSecrets?: boolean;
  readonly kubernetesVersion?: string;
  readonly ignore?: string[];
}

interface Module {
  readonly path: string;
  readonly text: string;
  readonly holdsSecrets: boolean;
}

export async function importObjects(paths: string[], flags: ImportFlags): Promise<ExitCode> {
  const { out, includeSecrets } = flags;
  if (out === "") throw new CommandError("--out needs a folder; use . for the current one");
  const kubernetesVersion =
    flags.kubernetesVersion === undefined ? undefined : chooseRelease(flags.kubernetesVersion).kubernetesVersion;
  const { objects, faults } = await readObjects(paths, flags.ignore);
  for (const fault of faults) printError(fault);
  if (faults.length > 0) return exitCodes.refused;

  const byFile = new Map<string, Declaration[]>();
  for (const { file, manifest } of objects) {
    const declaration = await declare(manifest.object, { kubernetesVersion, includeSecrets });
    for (const warning of manifest.warnings) printError(`warning: ${placeOf(file, warning)}: ${warning.message}`);
    for (const error of declaration.errors) printError(`${placeOf(file, manifest.locate([]))}: ${error}`);
    const declarations = byFile.get(file) ?? [];
    declarations.push(declaration);
    byFile.set(file, declarations);
  }
  const all = [...byFile.values()].flat();

  if (out === undefined) {
    await print(moduleText(all, kubernetesVersion));
    for (const line of advice(all)) printError(line);
  } else {
    const names = modulePaths([...byFile.keys()]);
    const modules = [...byFile.values()].map((declarations, index) => ({
      path: join(out, names[index] ?? ""),
      text: moduleText(declarations, kubernetesVersion),
      holdsSecrets: declarations.some(({ secretValues }) => secretValues === "included"),
    }));
    writeNew(modules);
    const summary = `${counted(all.length, "object")} in ${counted(modules.length, "module")}`;
    await print(`${[...modules.map(({ path }) => escapeText(path)), summary, ...advice(all)].join("\n")}\n`);
  }
  return all.some(({ errors }) => errors.length > 0) ? exitCodes.refused : exitCodes.ok;
}

function advice(all: readonly Declaration[]): string[] {
  const count = (has: (declaration: Declaration) => boolean): number => all.filter(has).length;
  const invalid = count(({ errors }) => errors.length > 0);
  const unknown = count(({ call }) => !call) - invalid;
  const secrets = count(({ secretValues }) => secretValues === "left out");
  const packages = [...new Set(all.flatMap(({ call }) => call?.packageName ?? []))].sort();
  return [
    invalid > 0 && `Written untyped, as invalid: ${counted(invalid, "object")}`,
    unknown > 0 && `Written untyped: ${counted(unknown, "object")}; \`kubewright generate\` types custom resources`,
    secrets > 0 && `The values of ${counted(secrets, "Secret")} are left out; --include-secrets writes them`,
    packages.length > 0 && `npm install ${packages.join(" ")} zod`,
  ].filter((line) => line !== false);
}

/** If one of the files exists, none is written. */
function writeNew(modules: readonly Module[]): void {
  try {
    const present = modules.filter(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (present.length > 0) {
      throw new CommandError(
        `nothing was written, because these files exist:\n${present.map(({ path }) => path).join("\n")}`,
      );
    }
    for (const { path } of modules) mkdirSync(dirname(path), { recursive: true });
    for (const { path, text, holdsSecrets } of modules)
      writeFileSync(path, text, { flag: "wx", mode: holdsSecrets ? 0o600 : 0o666 });
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError(`cannot write to ${(error as NodeJS.ErrnoException).path}: ${describeError(error)}`);
  }
}
