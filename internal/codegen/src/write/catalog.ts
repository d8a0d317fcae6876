import { type GroupFacts, generatedHeader, kebabCase, literal } from "@kubewright/emit";
import type { Files } from "./files.js";
import { manifestFiles } from "./manifest.js";

/** The catalog's table of kinds, and its dependency on every group. */
export function catalogPackage(root: string, groups: ReadonlyMap<string, GroupFacts>, newestRelease: number): Files {
  const path = "toolkit/catalog";
  const withKinds = [...groups].filter(([, group]) => group.kinds.length > 0);
  const entries = withKinds.flatMap(([folder, { apiVersion, kinds }]) =>
    kinds.map(({ kind, plural }) => {
      const packageName = `@kubewright/${folder}`;
      const load = `async () => (await import("${packageName}/kinds/${kebabCase(kind)}")).${kind}`;
      return `  ${literal({ apiVersion, kind, plural, packageName }).slice(0, -2)}, load: ${load} },\n`;
    }),
  );
  const table = `${generatedHeader}
import type { CatalogEntry } from "../entry.js";

/** The newest Kubernetes release that the packages know. */
export const newestKubernetesVersion: string = "1.${newestRelease}";

/** Every kind that has a package. */
export const builtInKinds: readonly CatalogEntry[] = [
${entries.join("")}];
`;
  return new Map([
    [`${path}/src/generated/kinds.ts`, table],
    ...manifestFiles(root, {
      path,
      description: "Finds the Kubewright kind for an apiVersion and kind, loading each on demand",
      entries: { ".": "index" },
      dependencies: ["core-utils", ...withKinds.map(([folder]) => folder)].sort(),
    }),
  ]);
}
