import { toYaml } from "@kubewright/manifests";
import { describeRefusals, type Scope } from "@kubewright/preflight/shared";
import type { AccessFlags } from "../cluster/flags.js";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { inputsFor } from "../input/open-inputs.js";
import { LiveCluster } from "../preflight/live-cluster.js";
import { loadSettings, type SettingsFlags } from "../settings/settings.js";
import { writeStored } from "../settings/stored-file.js";
import type { Settings } from "../settings/types.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";

interface SnapshotFlags extends AccessFlags, SettingsFlags {
  readonly allNamespaces?: boolean;
  readonly out?: string;
}

async function inputsIn(paths: string[], settings: Settings, flags: SnapshotFlags): Promise<Scope["inputs"]> {
  const found: Scope["inputs"][number][] = [];
  const opened = await inputsFor(paths, settings, { allowRemote: flags.allowRemote });
  for await (const { source, inputs, failure } of opened.read()) {
    if (failure !== undefined) throw new CommandError(`${escapeText(source.name)}: ${failure}`);
    const namespace = source.root?.namespace ?? settings.at(source).namespace;
    for (const input of inputs) {
      const { role, entry, object } = input;
      if (role !== "object") continue;
      if (entry.error) throw new CommandError(escapeText(`${source.name}:${entry.error.line}: ${entry.error.message}`));
      if (object) found.push({ object: (await input.substituted?.()) ?? object, namespace });
    }
  }
  if (found.length === 0) throw new CommandError("there was no object to take a snapshot for");
  return found;
}

export function snapshot(paths: string[], flags: SnapshotFlags): Promise<ExitCode> {
  return LiveCluster.during(flags, async (live) => {
    const settings = await loadSettings(paths, flags, { render: true, ...live.settings });
    const objects = await live.read({
      inputs: paths.length > 0 ? await inputsIn(paths, settings, flags) : [],
      namespace: settings.namespace,
      broadly: flags.allNamespaces ? "cluster" : "namespaces",
    });
    if (flags.out === undefined) await print(toYaml(objects));
    else writeStored(flags.out, toYaml(objects));
    for (const refusal of describeRefusals(objects)) printError(`warning: ${escapeText(refusal)}`);
    return exitCodes.ok;
  });
}
