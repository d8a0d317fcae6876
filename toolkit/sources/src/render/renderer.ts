/** Renders roots, several at once, and then those that their output declares. */
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Fields } from "@kubewright/core-utils/rules";
import { type ManifestEntry, toJson } from "@kubewright/manifests";
import pLimit from "p-limit";
import { describeError } from "../errors.js";
import { realPath, shownPath } from "../files.js";
import type { Repository } from "../inputs/repository.js";
import type { Written } from "../kustomize/kustomization.js";
import { writtenIn } from "../origins/kustomize.js";
import type { Root } from "../source.js";
import { withoutCredentials } from "../urls.js";
import { nameOf, textAt } from "../values.js";
import type { Context, Job, Plan } from "./job.js";
import { isBuilt } from "./kustomize.js";
import { NamedObjects } from "./named-objects.js";
import type { Output, Unrendered } from "./options.js";
import { shortenedCause } from "./programs.js";
import { plannerFor } from "./roots.js";
import { targetOf } from "./target.js";

export interface Task {
  readonly root: Root;
  readonly job: Job;
}

export interface Done extends Task {
  readonly output?: Output;
  readonly failure?: string;
}

/** A declaration and what it asks for. */
export interface Planned {
  readonly file: string;
  readonly tasks: readonly Task[];
  readonly unrendered: readonly Unrendered[];
}

/** An app of apps may declare itself anew, each time with other values. */
const DEEPEST_NESTING = 12;

function depthOf({ parent }: Root): number {
  return parent ? depthOf(parent) + 1 : 0;
}

export class Renderer {
  readonly done: Done[] = [];
  readonly unrendered: Unrendered[] = [];
  private readonly limit = pLimit(availableParallelism());
  private readonly started = new Set<string>();
  /** For each job that has been started, the further roots that ask for it. */
  private readonly twins = new Map<string, Root[]>();
  private readonly named: NamedObjects;

  constructor(
    private readonly repository: Repository,
    private readonly context: Context,
  ) {
    this.named = new NamedObjects(repository.sources);
  }

  /** Undefined for an object that declares nothing. */
  plan(object: Fields, written: () => Written, from?: Done): Planned | undefined {
    const planner = plannerFor(object);
    if (!planner) return undefined;
    const declaration = {
      object,
      written: written(),
      hasUnknownVariables: from?.output?.hasUnknownVariables ?? false,
      find: (kind: string, name: string) => this.named.find(kind, name, from?.output?.entries ?? []),
    };
    const { file } = declaration.written;
    const plan: Plan = planner({ ...declaration, boundary: this.repository.boundaryOf(file) }, this.context);
    const name = `${object.kind} ${[textAt(object, "metadata", "namespace") ?? [], nameOf(object)].flat().join("/")}`;
    const declaredIn = shownPath(file);
    return {
      file,
      tasks: plan.flatMap((job) =>
        typeof job === "string"
          ? []
          : {
              job,
              root: {
                type: job.type,
                name,
                path: shownPath(job.path),
                declaredIn,
                parent: from?.root,
                ...targetOf(object),
              },
            },
      ),
      unrendered: plan.flatMap((reason) => (typeof reason === "string" ? { name, file: declaredIn, reason } : [])),
    };
  }

  /** A generation at a time, so that the order of the results does not depend on which program ends first. */
  async run(planned: readonly Omit<Planned, "file">[]): Promise<void> {
    for (const one of planned.flatMap(({ unrendered }) => unrendered)) {
      if (this.isNew(one)) this.unrendered.push(one);
    }
    const { optionsFor, only } = this.context.options;
    const tasks = planned
      .flatMap((one) => one.tasks)
      .flatMap(({ root, job }): Task | [] => {
        if (depthOf(root) > DEEPEST_NESTING) return [];
        const key = toJson({ job: [job.path, job.key, optionsFor?.(root).kubernetesVersion] });
        const twins = this.twins.get(key);
        twins?.push(root);
        return twins ? [] : { job, root: { ...root, twins: this.twins.set(key, []).get(key) } };
      });
    if (tasks.length === 0) return;
    const generation = await Promise.all(tasks.map((task) => this.limit(() => this.render(task))));
    this.done.push(...generation);
    if (!only) await this.run(generation.flatMap((done) => this.declaredBy(done)));
  }

  private isNew(what: object): boolean {
    const key = toJson({ what });
    return !this.started.has(key) && Boolean(this.started.add(key));
  }

  private async render(task: Task): Promise<Done> {
    const { optionsFor, onRendered } = this.context.options;
    try {
      return { ...task, output: await task.job.run(optionsFor?.(task.root) ?? {}) };
    } catch (error) {
      return { ...task, failure: `cannot be rendered: ${shortenedCause(withoutCredentials(describeError(error)))}` };
    } finally {
      onRendered?.(task.root);
    }
  }

  private declaredBy(done: Done): Planned[] {
    return (done.output?.entries ?? []).flatMap((entry: ManifestEntry) => {
      if (entry.error) return [];
      const written = (): Written =>
        (isBuilt(entry) && entry.file !== undefined && writtenIn(entry.file, entry.object)) || {
          file: realPath(resolve(done.output?.originOf(entry)?.start.file ?? done.job.path)),
          manifest: entry,
        };
      return this.plan(entry.object, written, done) ?? [];
    });
  }
}
