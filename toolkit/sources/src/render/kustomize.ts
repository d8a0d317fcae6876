import { writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { type Manifest, type ManifestEntry, parseManifests, toYaml } from "@kubewright/manifests";
import { describeError, SourceError } from "../errors.js";
import { isWithin, realPath, shownPath } from "../files.js";
import type { KustomizeGraph } from "../kustomize/graph.js";
import type { Kustomization } from "../kustomize/kustomization.js";
import { annotatedFileOf, ORIGIN_ANNOTATION, originInBuild, writtenIn } from "../origins/kustomize.js";
import { fieldsAt, textsAt } from "../values.js";
import type { Output, RenderOptions } from "./options.js";
import { inScratchFolder, MissingProgram, runProgram } from "./programs.js";
import { withoutSecretValues } from "./secret-values.js";

export interface Build {
  /** What is built. Its paths are from its own folder. */
  readonly top: Kustomization;
  /** The same as it is written, if `top` has been through a build of its own. */
  readonly written?: Kustomization | undefined;
  /** Lets a kustomization read files outside its folder, as Flux does, but none outside this one. */
  readonly boundary?: string | undefined;
  /** What happens to each object after the build. */
  readonly finish?: ((object: Fields) => Fields) | undefined;
}

/** An object as Kustomize built it, and the file that it came from. */
export interface Built extends Manifest {
  readonly file: string | undefined;
}

function refuseWhatIsOutOfReach(
  kustomizations: readonly Kustomization[],
  { boundary }: Build,
  { allowRemote }: RenderOptions,
): void {
  for (const { written, references } of kustomizations) {
    for (const { state, text, file } of references) {
      const naming = `${shownPath(written.file)} names ${text}`;
      if (state === "remote" && !allowRemote)
        throw new SourceError(`${naming} (remote), which is fetched only with --allow-remote`);
      if (state === "missing") throw new SourceError(`${naming}, which does not exist`);
      if (state !== "remote" && boundary && !isWithin(boundary, file)) {
        throw new SourceError(`${naming}, which is outside the repository`);
      }
    }
  }
}

/** A kustomization of our own stands above the user's, to ask for origins without touching their files. */
function wrapperOf({ top }: Build, graph: KustomizeGraph, scratch: string): Fields {
  const fields = graph.hasOwnFile(top) ? { resources: [top.folder] } : top.fields;
  const fromScratch = (key: string) => textsAt(fields, key).map((path) => relative(scratch, resolve(top.folder, path)));
  return {
    apiVersion: "kustomize.config.k8s.io/v1beta1",
    kind: "Kustomization",
    ...fields,
    resources: fromScratch("resources"),
    components: fromScratch("components"),
    buildMetadata: ["originAnnotations"],
  };
}

async function run(flags: readonly string[], scratch: string, options: RenderOptions): Promise<Buffer> {
  const orElse = (next: () => Promise<Buffer>) => (error: unknown) =>
    error instanceof MissingProgram ? next() : Promise.reject(error);
  return runProgram("kustomize", ["build", ...flags, scratch], scratch, options)
    .catch(orElse(() => runProgram("kubectl", ["kustomize", ...flags, scratch], scratch, options)))
    .catch(
      orElse(() => Promise.reject(new MissingProgram("neither kustomize nor kubectl is installed, or on the PATH"))),
    );
}

function withoutOrigin(object: Fields): Fields {
  const { annotations, ...metadata } = fieldsAt(object, "metadata");
  if (!isObject(annotations)) return object;
  const { [ORIGIN_ANNOTATION]: _, ...others } = annotations;
  return { ...object, metadata: Object.keys(others).length > 0 ? { ...metadata, annotations: others } : metadata };
}

export function isBuilt(entry: ManifestEntry): entry is Built {
  return "file" in entry;
}

export async function build(
  what: Build,
  graph: KustomizeGraph,
  options: RenderOptions,
): Promise<Omit<Output, "hasUnknownVariables">> {
  const { top, written = top, boundary, finish = (object) => object } = what;
  const kustomizations = graph.below(top);
  refuseWhatIsOutOfReach(kustomizations, what, options);
  const entries = await inScratchFolder(async (scratch) => {
    await writeFile(join(scratch, "kustomization.yaml"), toYaml(wrapperOf(what, graph, scratch)));
    const output = await run(boundary ? ["--load-restrictor=LoadRestrictionsNone"] : [], scratch, options).catch(
      (error) => {
        // The first words of an error are about our own kustomization.
        const cause = describeError(error).replace(
          /accumulating resources: accumulation err='.*?must resolve to a file': (?:recursed accumulation of path '.*?': )?/g,
          "",
        );
        throw new SourceError(withoutSecretValues(cause, kustomizations));
      },
    );
    return parseManifests(output).map((entry): ManifestEntry | Built => {
      if (entry.error) return entry;
      const path = annotatedFileOf(entry.object);
      const { warnings, document } = entry;
      const file = path === undefined ? undefined : realPath(resolve(scratch, path));
      return {
        object: finish(withoutOrigin(entry.object)),
        warnings,
        document,
        locate: (...place) => entry.locate(...place),
        file,
      };
    });
  });
  const read = new Map<string, Manifest[]>();
  return {
    entries,
    consumed: [
      ...kustomizations.flatMap((one) => one.references.map(({ file }) => file)),
      ...(graph.hasOwnFile(top) ? [top.written.file] : []),
    ],
    originOf(entry) {
      const base = isBuilt(entry) && entry.file !== undefined ? writtenIn(entry.file, entry.object, read) : undefined;
      return base && entry.object && originInBuild(base, entry.object, kustomizations.with(-1, written));
    },
  };
}
