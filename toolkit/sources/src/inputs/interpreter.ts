import { basename } from "node:path";
import type { Fields } from "@kubewright/core-utils/rules";
import type { ManifestEntry } from "@kubewright/manifests";
import { realPath, textOfFile } from "../files.js";
import { refusesSubstitution, substitute, type Variables } from "../flux/substitute.js";
import { KUSTOMIZATION_FILES } from "../kustomize/file-names.js";
import type { FileRole } from "../kustomize/kustomized.js";
import { isOtherData } from "../read-sources.js";
import type { Source } from "../source.js";
import { isConfiguration } from "./configuration.js";
import type { FindKind, Input } from "./input.js";
import { hasPlaceholder, withUnknownPlaceholders } from "./placeholders.js";
import type { Repository } from "./repository.js";
import { decrypted, isEncrypted } from "./sops.js";

/** Says what each document of one source is. */
export class Interpreter {
  private readonly file: string;
  readonly role: FileRole | undefined;
  #isOtherFile: boolean | undefined;

  /** @param placeholders whether every `${VAR}` is unknown */
  constructor(
    private readonly source: Source,
    private readonly repository: Repository,
    private readonly placeholders: boolean,
  ) {
    const kustomized = source.isFile ? repository.kustomized : undefined;
    this.file = kustomized ? realPath(source.name) : source.name;
    this.role = kustomized?.roleOf(this.file);
  }

  async inputsOf(entries: Iterable<ManifestEntry>, findKind: FindKind): Promise<Iterable<Input>> {
    const { role, repository } = this;
    if (!role || !repository.kustomized) return this.plainInputs(entries);
    const inputs: Input[] = [];
    for (const entry of entries)
      inputs.push(...(await repository.kustomized.inputsOf(this.file, role, entry, findKind)));
    return inputs.map((input) => this.withUnknowns(input));
  }

  private *plainInputs(entries: Iterable<ManifestEntry>): Generator<Input> {
    for (const entry of entries) {
      if (entry.error ? this.isBrokenData(entry) : isOtherData(this.source, entry)) yield { role: "data", entry };
      else if (entry.object && isConfiguration(entry.object)) yield { role: "configuration", entry };
      else yield this.withUnknowns({ role: "object", entry, object: entry.object });
    }
  }

  /** JSON with comments, or another tool's template, is no broken manifest if nothing in its file looks like one. */
  private isBrokenData(entry: ManifestEntry): boolean {
    const { source } = this;
    if (isOtherData(source, entry)) return true;
    if (source.isNamed || entry.error?.code !== "syntax" || KUSTOMIZATION_FILES.includes(basename(source.name)))
      return false;
    this.#isOtherFile ??= !/\0|\b(?:apiVersion|kind)["']?\s*:/i.test(textOfFile(source.name) || "\0");
    return this.#isOtherFile;
  }

  private withUnknowns(input: Input): Input {
    const { entry, object } = input;
    if (!object) return input;
    if (isEncrypted(object)) {
      const known = decrypted(object);
      const hasType = typeof known.apiVersion !== "symbol" && typeof known.kind !== "symbol";
      return {
        ...(hasType ? this.withUnknowns({ ...input, object: known }) : { role: "data", entry }),
        isEncrypted: true,
      };
    }
    const { text } = entry.document;
    // What has been rendered may differ from its text.
    if (!(this.source.root || text.includes("${")) || !hasPlaceholder(object)) return input;
    const { source, repository } = this;
    const filled = (variables: Variables): Fields => withUnknownPlaceholders(substitute(object, variables));
    const variables = refusesSubstitution(object) ? undefined : repository.knownVariablesFor(source);
    if (variables) return { ...input, object: filled(variables) };
    if (this.placeholders) return { ...input, object: withUnknownPlaceholders(object) };
    const substituted = async (): Promise<Fields | undefined> => {
      const isAsApplied = source.root?.type === "flux-kustomization" || refusesSubstitution(object);
      const found = isAsApplied ? undefined : await repository.variablesFor(source);
      return found && filled(found);
    };
    return { ...input, substituted };
  }
}
