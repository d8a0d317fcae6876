import { type Input, isDefinition, type Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import type { CheckJob } from "../validate/check-job.js";

export interface Existing {
  readonly source: Source;
  readonly input: Input;
  readonly object: object;
}

async function readPath(job: CheckJob, path: string): Promise<Existing[]> {
  const found: Existing[] = [];
  for await (const { source, inputs, failure } of (await job.open([path])).read()) {
    if (failure !== undefined) throw new CommandError(`${escapeText(source.name)}: ${failure}`);
    for (const input of inputs) {
      const { role, entry, object } = input;
      if (role !== "object") continue;
      if (object) found.push({ source, input, object: (await input.substituted?.()) ?? object });
      if (isDefinition(entry)) job.definitionsInCluster.push(entry.object);
      if (!entry.error) continue;
      const message = `line ${entry.error.line}: cannot be taken for an existing object: ${entry.error.message}`;
      job.pending.push({ file: source.name, message });
    }
  }
  return found;
}

/** The objects in each path that `--existing` or the settings name. Their definitions are made known to the job. */
export async function readExisting(job: CheckJob): Promise<Map<string, Existing[]>> {
  const { inputs, settings } = job;
  const paths = new Set([settings, ...inputs.sources.map(settings.at)].flatMap(({ existing = [] }) => existing));
  const byPath = new Map<string, Existing[]>();
  for (const path of paths) byPath.set(path, await readPath(job, path));
  return byPath;
}
