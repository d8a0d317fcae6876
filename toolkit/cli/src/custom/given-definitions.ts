import { groupOf } from "@kubewright/core-utils";
import { DefinitionError, definedVersions } from "@kubewright/crd";
import { type ManifestEntry, readDocument, type SourceDocument } from "@kubewright/manifests";
import type { FindOptions, Source } from "@kubewright/sources";
import { describeError, isOtherData, mentions, withoutCredentials } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { findInputs } from "../input/find-inputs.js";
import { escapeText } from "../terminal/escape.js";
import type { Failure } from "../validate/summary.js";
import { defines } from "./defines.js";

const KIND = "CustomResourceDefinition";

/** This much is parsed at once, so that a fault in an ordinary set of definitions is reported whichever is needed. */
const PARSED_AT_ONCE = 256 * 1024;

/** Some definitions, or a document that may hold one and has not been parsed yet. */
type Part = { definitions: object[] } | { definitions?: object[]; source: Source; document: SourceDocument };

type OnFault = (source: Source, line: number, message: string) => void;

const endCommand: OnFault = ({ name }, line, message) => {
  throw new CommandError(`${escapeText(name)}:${line}: ${message}`);
};

/**
 * The CustomResourceDefinitions under some paths, whose other objects are passed over. Anything that might hide one
 * fails the command, since going on would skip its resources or leave out its types.
 */
export class GivenDefinitions {
  private constructor(private readonly parts: readonly Part[]) {}

  static async read(paths: readonly string[], options?: FindOptions): Promise<GivenDefinitions> {
    const parts: Part[] = [];
    let parsed = 0;
    for (const source of await findInputs(paths, options)) {
      for await (const found of contentOf(source)) {
        const canWait = "text" in found && mentions(found, KIND);
        if (canWait && parsed > 0 && parsed + found.text.length > PARSED_AT_ONCE) {
          parts.push({ source, document: found });
          continue;
        }
        const definitions = definitionsIn(source, "text" in found ? readDocument(found) : found, endCommand);
        if (canWait && definitions.length > 0) parsed += found.text.length;
        if (definitions.length > 0) parts.push({ definitions });
      }
    }
    if (parts.length > 0) return new GivenDefinitions(parts);
    throw new CommandError(`there is no ${KIND} in ${escapeText(paths.map(withoutCredentials).join(", "))}`);
  }

  all(): object[] {
    return this.where(() => true, endCommand);
  }

  /** Those of a type; if it has none, those of its group, which may hold a near miss. Others may be among them. */
  near(apiVersion: string, kind: string, onFailure: (failure: Failure) => void): object[] {
    // The report has begun by now, and must still end.
    const report: OnFault = ({ name }, line, message) => onFailure({ file: name, message: `line ${line}: ${message}` });
    const group = groupOf(apiVersion);
    const namesKind = new RegExp(`\\bkind["']?\\s*:\\s*["']?${kind.replace(/\W/g, ".")}\\b`);
    const likely = this.where((text) => text.includes(group) && namesKind.test(text), report);
    if (likely.some((one) => defines(one, apiVersion, kind))) return likely;
    return this.where((text) => text.includes(group), report);
  }

  private where(isWanted: (text: string) => boolean, onFault: OnFault): object[] {
    return this.parts.flatMap((part) => {
      if (!part.definitions && "document" in part && isWanted(part.document.text))
        part.definitions = definitionsIn(part.source, readDocument(part.document), onFault);
      return part.definitions ?? [];
    });
  }
}

/** The documents of a text, or the objects of a module. */
async function* contentOf(source: Source): AsyncGenerator<SourceDocument | Iterable<ManifestEntry>> {
  try {
    if (!source.documents) yield* source.read();
    else for await (const documents of source.documents()) yield* documents;
  } catch (error) {
    throw new CommandError(`${escapeText(source.name)}: ${describeError(error)}`);
  }
}

function definitionsIn(source: Source, entries: Iterable<ManifestEntry>, onFault: OnFault): object[] {
  const definitions: object[] = [];
  for (const entry of entries) {
    if (entry.error) {
      const mayHideOne = !isOtherData(source, entry) && (source.isNamed || mentions(entry.document, KIND));
      if (mayHideOne) onFault(source, entry.error.line, entry.error.message);
    } else if (entry.object.kind === KIND) {
      try {
        definedVersions(entry.object);
        definitions.push(entry.object);
      } catch (error) {
        if (!(error instanceof DefinitionError)) throw error;
        onFault(source, entry.locate(error.path).line, error.message);
      }
    }
  }
  return definitions;
}
