import { type ClusterSettings, settingsAmong } from "@kubewright/preflight/shared";
import { CommandError } from "../exit.js";
import { inputsFor } from "../input/open-inputs.js";
import type { PathSettings, Settings } from "../settings/types.js";
import { escapeText } from "../terminal/escape.js";
import type { Read } from "./environments.js";
import { withVariables } from "./variables.js";

export interface ExistingPath {
  readonly reads: readonly Read[];
  /** What it leaves untold. */
  readonly unchecked: readonly string[];
  /** Those of its cluster, if it holds a snapshot. */
  readonly snapshot: ClusterSettings | undefined;
}

function snapshotIn(path: string, reads: readonly Read[]): ClusterSettings | undefined {
  try {
    return settingsAmong(reads.map(({ input }) => input.object));
  } catch (error) {
    throw error instanceof RangeError ? new CommandError(`${escapeText(path)}: ${error.message}`) : error;
  }
}

async function readPath(path: string, settings: Settings, allowRemote: boolean | undefined): Promise<ExistingPath> {
  const reads: Read[] = [];
  const opened = await inputsFor([path], settings, { allowRemote });
  const unchecked = opened.unrendered.map(
    ({ name, reason }) => `what the existing ${name} has deployed, since ${reason}`,
  );
  for await (const { source, inputs, failure } of opened.read()) {
    if (failure !== undefined) throw new CommandError(`${escapeText(source.name)}: ${failure}`);
    for (const input of inputs) {
      const { role, entry } = input;
      if (role !== "object") continue;
      if (entry.error) {
        const { line, message } = entry.error;
        throw new CommandError(`${escapeText(source.name)}:${line}: cannot be read as an existing object: ${message}`);
      }
      reads.push({ source, input: await withVariables(input) });
    }
  }
  if (reads.length === 0) unchecked.push(`what the cluster holds: there is no object in ${path}`);
  return { reads, unchecked, snapshot: snapshotIn(path, reads) };
}

/** The paths that `--existing` and the settings name, each read once. */
export class ExistingPaths {
  private readonly known = new Map<string, ExistingPath>();

  private constructor(
    private readonly given: Settings,
    private readonly allowRemote: boolean | undefined,
  ) {}

  /** Reads those that hold for all inputs, since charts are rendered for a snapshot's release. */
  static async open(settings: Settings, allowRemote: boolean | undefined): Promise<ExistingPaths> {
    const paths = new ExistingPaths(settings, allowRemote);
    for (const path of settings.existing ?? []) await paths.read(path);
    return paths;
  }

  async read(path: string): Promise<ExistingPath> {
    const found = this.known.get(path) ?? (await readPath(path, this.given, this.allowRemote));
    this.known.set(path, found);
    return found;
  }

  /** Where the user says nothing, a snapshot that has been read gives the release and the namespace, and is complete. */
  get settings(): Settings {
    return { ...this.withSnapshot(this.given), at: (subject) => this.withSnapshot(this.given.at(subject)) };
  }

  private withSnapshot<T extends PathSettings>(own: T): T {
    const snapshot = own.existing?.map((path) => this.known.get(path)?.snapshot).find(Boolean);
    return snapshot ? { ...snapshot, complete: true, ...own } : own;
  }
}
