import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { foldersUpFrom, isWithin, type Root } from "@kubewright/sources";
import type { RunSettings, Settings } from "./types.js";

const FILE_NAMES = ["kubewright.yaml", "kubewright.yml"];

export interface SettingsFlags extends RunSettings {
  /** `false` for `--no-config`. */
  readonly config?: string | false | undefined;
  readonly allowRemote?: boolean | undefined;
}

/** A manifest may happen to have the name. */
function holdsSettings(file: string): boolean {
  return existsSync(file) && !/^\ufeff?apiVersion\s*:/m.test(readFileSync(file, "utf8"));
}

/** The nearest above all of the paths, or else above the current folder. */
function findFile(paths: readonly string[]): string | undefined {
  const [first = ".", ...others] = paths.filter((path) => path !== "-").map((path) => resolve(path));
  const shared = foldersUpFrom(first).filter((folder) => others.every((path) => isWithin(folder, path)));
  const folders = new Set([...shared, ...foldersUpFrom(".")]);
  const file = [...folders].flatMap((folder) => FILE_NAMES.map((name) => join(folder, name))).find(holdsSettings);
  return file && relative(".", file);
}

/** Where the baseline and the lock file lie. */
export function settingsFolder(file: string | false | undefined = findFile([])): string {
  return file ? dirname(resolve(file)) : process.cwd();
}

/** Lists add up, and of any other value the later counts. */
function merged(layers: readonly RunSettings[]): RunSettings {
  const all: Record<string, unknown> = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = all[key];
    if (value !== undefined) all[key] = Array.isArray(earlier) ? [...earlier, ...value] : value;
  }
  return all;
}

/** What a cluster's folder declares belongs to that cluster, wherever its files are. */
function pathsOf(root: Root | undefined): string[] {
  return root ? [root.path, ...(root.declaredIn ? [root.declaredIn] : []), ...pathsOf(root.parent)] : [];
}

/** `defaults` count where neither a flag nor the file says anything. */
export async function loadSettings(
  paths: readonly string[],
  flags: SettingsFlags,
  defaults: RunSettings = {},
): Promise<Settings> {
  const file = flags.config ?? findFile(paths);
  const read =
    file === undefined || file === false ? undefined : (await import("./settings-file.js")).readSettingsFile(file);
  const { overrides = [], silence = [] } = read ?? {};
  const general = merged([defaults, read?.general ?? {}]);
  const everywhere = merged([general, flags]);
  const locationsIn = ({ crd = [], schemaLocation = [] }: RunSettings) => [...crd, ...schemaLocation];
  const isVouchedFor = flags.config !== undefined || flags.allowRemote;
  return {
    ...everywhere,
    folder: settingsFolder(file ?? false),
    silence,
    unasked: isVouchedFor ? [] : locationsIn(general).filter((one) => !locationsIn(flags).includes(one)),
    at({ name, root }) {
      const applying = overrides.filter(({ covers }) => (root ? pathsOf(root) : [name]).some(covers));
      return applying.length === 0 ? everywhere : merged([general, ...applying.map(({ settings }) => settings), flags]);
    },
  };
}
