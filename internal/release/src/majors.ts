import type { Manifest } from "./workspace.js";

/**
 * The packages that must go major because of `majors`, each with the dependencies that cause it.
 * A package's types and verdicts include those of its dependencies, so their break is its break.
 */
export function forcedMajors(majors: readonly string[], manifests: readonly Manifest[]): Map<string, string[]> {
  const dependenciesOf = ({ dependencies, peerDependencies }: Manifest): string[] =>
    Object.keys({ ...dependencies, ...peerDependencies });
  const breaking = new Set(majors);
  // Iterating over a set also visits what is added on the way.
  for (const name of breaking) {
    for (const manifest of manifests) if (dependenciesOf(manifest).includes(name)) breaking.add(manifest.name);
  }
  return new Map(
    manifests
      .filter(({ name }) => breaking.has(name) && !majors.includes(name))
      .map((manifest) => [manifest.name, dependenciesOf(manifest).filter((name) => breaking.has(name))]),
  );
}
