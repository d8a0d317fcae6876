import type { Manifest, WorkspacePackage } from "../workspace.js";

/** A package's manifest as users get it: real ranges, and nothing that only the workspace needs. */
export function publishedManifest(manifest: Manifest, workspace: readonly WorkspacePackage[]): Manifest {
  const {
    scripts: _scripts,
    devDependencies: _devDependencies,
    publishConfig: _publishConfig,
    dependencies: needed = {},
    ...kept
  } = manifest;
  // The command is published as a bundle, which needs no other package.
  const isBundle = manifest.bin !== undefined;

  const rangeOf = (name: string, range: string): string => {
    if (!range.startsWith("workspace:")) return range;
    const version = workspace.find((other) => other.manifest.name === name)?.manifest.version;
    if (!version) throw new Error(`${manifest.name} depends on ${name}, which is not published`);
    return `^${version}`;
  };
  const dependencies = Object.entries(isBundle ? {} : needed).map(([name, range]) => [name, rangeOf(name, range)]);

  return {
    ...kept,
    keywords: ["kubernetes", "k8s", "typescript", "validation", "kubewright"],
    files: [isBundle ? "bundle" : "dist", "NOTICE", "CHANGELOG.md"],
    ...olderResolution(manifest.exports),
    ...(dependencies.length > 0 && { dependencies: Object.fromEntries(dependencies) }),
    publishConfig: { access: "public" },
  };
}

/** `"moduleResolution": "node"`, which many Pulumi projects still have, does not read `exports`. */
function olderResolution({ ".": entry, ...subpaths }: Manifest["exports"] = {}): object {
  const types = Object.entries(subpaths).map(([subpath, target]) => [subpath.slice(2), [target.types]]);
  return {
    ...(entry && { main: entry.default, types: entry.types }),
    ...(types.length > 0 && { typesVersions: { "*": Object.fromEntries(types) } }),
  };
}
