/** Kustomize quotes whole objects, patches and literals in its errors. */
import { entriesOfFile, textOfFile } from "../files.js";
import type { Kustomization } from "../kustomize/kustomization.js";
import { fieldsAt, listAt, scalarsOf, textAt, textsAt } from "../values.js";

function valuesOfSecret(secret: unknown): unknown[] {
  return [...scalarsOf([fieldsAt(secret, "data"), fieldsAt(secret, "stringData")])].map(([value]) => value);
}

function secretValuesOf({ fields, references, patches }: Kustomization): unknown[] {
  const generatorFiles = references
    .filter(({ path }) => path[0] === "secretGenerator")
    .map(({ file }) => textOfFile(file));
  const literals = listAt(fields, "secretGenerator").flatMap((generator) => textsAt(generator, "literals"));
  const objects = references.flatMap(({ use, file }) => (use === "resource" ? entriesOfFile(file) : []));
  return [
    ...[...literals, ...generatorFiles.flatMap((text) => text.split("\n"))].map((pair) =>
      pair.slice(pair.indexOf("=") + 1),
    ),
    ...objects.flatMap(({ object }) => (object?.kind === "Secret" ? valuesOfSecret(object) : [])),
    ...patches
      .filter(({ target, value }) => [target, value].some((one) => textAt(one, "kind") === "Secret"))
      .flatMap(({ value }) => [
        ...valuesOfSecret(value),
        ...listAt(value).flatMap((operation) => [...scalarsOf(fieldsAt(operation).value)].map(([scalar]) => scalar)),
      ]),
  ];
}

/** Shorter ones would be found within any word. */
const SHORTEST_HIDDEN = 3;

export function withoutSecretValues(message: string, kustomizations: readonly Kustomization[]): string {
  return kustomizations
    .flatMap(secretValuesOf)
    .flatMap((value) => String(value ?? "").split("\n"))
    .flatMap((line) => [line.trim(), JSON.stringify(line.trim()).slice(1, -1)])
    .filter((line) => line.length >= SHORTEST_HIDDEN)
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, "***"), message);
}
