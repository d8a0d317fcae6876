import { DefinitionError, definedVersions } from "@kubewright/crd";
import type { Manifest } from "@kubewright/manifests";
import type { FindOptions } from "@kubewright/sources";
import { isOtherData, readSources, withoutCredentials } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { findInputs } from "../input/find-inputs.js";
import { escapeText } from "../terminal/escape.js";

/**
 * The CustomResourceDefinitions under some paths, whose other objects are passed over. Anything that might hide one
 * ends the command, since going on would skip its resources or leave out its types.
 */
export async function readDefinitions(paths: readonly string[], options?: FindOptions): Promise<object[]> {
  const definitions: object[] = [];
  for await (const { source, entries, failure } of readSources(await findInputs(paths, options))) {
    const file = escapeText(source.name);
    if (failure !== undefined) throw new CommandError(`${file}: ${failure}`);
    for (const entry of entries) {
      if (
        entry.error &&
        !isOtherData(source, entry) &&
        (source.isNamed || entry.document.text.includes("CustomResourceDefinition"))
      ) {
        throw new CommandError(`${file}:${entry.error.line}: ${entry.error.message}`);
      }
      if (!entry.error && entry.object.kind === "CustomResourceDefinition") definitions.push(usable(entry, file));
    }
  }
  if (definitions.length > 0) return definitions;
  throw new CommandError(
    `there is no CustomResourceDefinition in ${escapeText(paths.map(withoutCredentials).join(", "))}`,
  );
}

function usable(manifest: Manifest, file: string): object {
  try {
    definedVersions(manifest.object);
    return manifest.object;
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    throw new CommandError(`${file}:${manifest.locate(error.path).line}: ${error.message}`);
  }
}
