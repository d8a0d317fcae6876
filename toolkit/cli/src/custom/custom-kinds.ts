import type { KindResolver } from "../check/checker.js";
import { definitionsAmong, type Input } from "../input/input.js";

export interface DefinitionFlags {
  readonly crd?: string[];
}

/**
 * Answers for custom kinds. Definitions that a flag asks for are read at once, so that a bad path fails before the
 * report starts. The inputs are searched for more only when the first custom resource turns up.
 */
export async function customResolver(inputs: readonly Input[], flags: DefinitionFlags): Promise<KindResolver> {
  const given = flags.crd ? await (await import("./read-definitions.js")).readDefinitions(flags.crd) : [];
  let definitions: Promise<object[]> | undefined;
  return async (apiVersion, kind) => {
    definitions ??= definitionsAmong(inputs).then((found) => [...given, ...found.map(({ object }) => object)]);
    const all = await definitions;
    return all.length === 0 ? undefined : (await import("./resolve.js")).resolveAmong(all, apiVersion, kind);
  };
}
