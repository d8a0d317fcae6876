import type { Manifest } from "@kubewright/manifests";
import { describeError } from "../errors.js";
import { type FindOptions, findSources } from "../find-sources.js";
import type { Rendering, RenderOptions, Unrendered } from "../render/options.js";
import { definitionsAmong, type Source } from "../source.js";
import type { FindKind, Input, InputBatch } from "./input.js";
import { Interpreter } from "./interpreter.js";
import { Repository } from "./repository.js";

export interface InputOptions extends FindOptions {
  /** Takes every `${VAR}` for an unknown value. A function is asked once for each source. */
  readonly placeholders?: boolean | ((source: Source) => boolean) | undefined;
  /** Runs Helm and Kustomize, and gives their output in place of the files that they read. */
  readonly render?: RenderOptions | undefined;
}

export interface Inputs {
  readonly sources: readonly Source[];
  /** Roots that are declared, but whose files are not at hand. */
  readonly unrendered: readonly Unrendered[];
  /** Reads in order, a batch at a time. `findKind` is asked about the objects that kustomizations use. */
  read(findKind?: FindKind): AsyncGenerator<InputBatch>;
  /** The CustomResourceDefinitions, wherever they stand. May be called before, during or after `read`. */
  definitions(): Promise<Manifest[]>;
}

/**
 * Finds what there is to check under some paths, and knows what each document is.
 *
 * @example
 * for await (const { inputs } of (await openInputs(["."])).read(checker.findKind)) {
 *   for (const { role, object } of inputs) if (object) await checker.check(object, { partial: role === "patch" });
 * }
 */
export async function openInputs(paths: readonly string[], options: InputOptions = {}): Promise<Inputs> {
  const { placeholders = false, render } = options;
  const repository = await Repository.of(paths, await findSources(paths, options));
  const rendering: Rendering | undefined =
    render && (await (await import("../render/render-all.js")).renderAll(repository, render));
  const sources = rendering?.sources ?? repository.sources;

  function interpreterOf(source: Source): Interpreter {
    const isAsked = typeof placeholders === "function" ? placeholders(source) : placeholders;
    return new Interpreter(source, repository, isAsked || (rendering?.outputOf(source)?.hasUnknownVariables ?? false));
  }

  async function* read(findKind: FindKind = async () => undefined): AsyncGenerator<InputBatch> {
    for (const source of sources) {
      const interpreter = interpreterOf(source);
      if (source.isFile && !source.isNamed && !interpreter.role && repository.charts.owns(source.name)) {
        yield { source, inputs: [], isChartFile: true };
        continue;
      }
      try {
        for await (const entries of source.read()) {
          const inputs = await interpreter.inputsOf(entries, findKind);
          yield { source, inputs: source.isFile ? inputs : withOrigins(inputs, source) };
        }
      } catch (error) {
        yield { source, inputs: [], failure: describeError(error) };
      }
    }
  }

  function* withOrigins(inputs: Iterable<Input>, source: Source): Generator<Input> {
    const output = rendering?.outputOf(source);
    for (const input of inputs) {
      const { entry } = input;
      const origin = async () =>
        output ? output.originOf(entry) : (await import("../origins/piped.js")).originOfPiped(entry);
      yield { ...input, origin };
    }
  }

  const isWhole = (source: Source): boolean => (interpreterOf(source).role ?? "resource") === "resource";
  return {
    sources,
    unrendered: rendering?.unrendered ?? [],
    read,
    definitions: () => definitionsAmong(sources.filter(isWhole)),
  };
}
