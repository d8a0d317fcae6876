import { resolve } from "node:path";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { isDefinition, isWithin, type Source } from "@kubewright/sources";
import type { CheckJob } from "../validate/check-job.js";
import { type Environment, environmentsOf, type Placed, type Read } from "./environments.js";
import type { ExistingPaths } from "./existing-paths.js";

function inItsNamespace({ object, namespace }: Placed<Read>, isDefault: boolean): Fields {
  const { metadata } = object;
  return isDefault || !isObject(metadata) || metadata.namespace
    ? object
    : { ...object, metadata: { ...metadata, namespace } };
}

/** What `--existing` and the settings say that clusters hold. */
export class Existing {
  private constructor(private readonly byPath: ReadonlyMap<string, readonly Environment<Read>[]>) {}

  /** Makes the definitions among the objects known to the job. */
  static async read(job: CheckJob, paths: ExistingPaths): Promise<Existing> {
    const { inputs, settings } = job;
    const roots = inputs.sources.flatMap(({ name, root }) => root?.twins?.map((twin) => ({ name, root: twin })) ?? []);
    const all = [settings, ...[...inputs.sources, ...roots].map(settings.at)];
    const byPath = new Map<string, Environment<Read>[]>();
    for (const path of new Set(all.flatMap(({ existing = [] }) => existing))) {
      const { reads, unchecked } = await paths.read(path);
      for (const remark of unchecked) job.summary.unchecked.add(remark);
      for (const { input } of reads)
        if (isDefinition(input.entry)) job.definitionsInCluster.existing.push(input.entry.object);
      byPath.set(path, environmentsOf(reads, settings));
    }
    return new Existing(byPath);
  }

  /** Whether the source is an input only because an existing path lies in one of the folders that are searched. */
  covers({ name, root, isNamed }: Source, inputPaths: readonly string[]): boolean {
    if (isNamed && !root) return false;
    const file = resolve(root?.declaredIn ?? root?.path ?? name);
    return [...this.byPath.keys()]
      .map((path) => resolve(path))
      .some((path) => isWithin(path, file) && !inputPaths.some((input) => isWithin(path, resolve(input))));
  }

  /** Of a path with several environments, such as an older checkout, it takes those that are named like this one. */
  objectsFor({ steps, names }: Environment<Read>, paths: readonly string[], defaultNamespace: string): Fields[] {
    const isInPath = (name: string) => names.includes(name) || steps.has(name.split("/").at(-1) ?? name);
    return paths.flatMap((path) => {
      const all = this.byPath.get(path) ?? [];
      const alike = all.filter((one) => one.names.every(isInPath));
      const members = new Set((alike.length > 0 ? alike : all).flatMap((one) => one.members));
      return [...members]
        .sort((a, b) => a.order - b.order)
        .map((member) => inItsNamespace(member, member.namespace === defaultNamespace));
    });
  }
}
