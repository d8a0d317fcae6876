import type { Manifest, WorkspacePackage } from "../workspace.js";

type Exports = NonNullable<Manifest["exports"]>;

/** A package's manifest as users get it: real ranges, and nothing that only the workspace needs. */
export function publishedManifest(manifest: Manifest, workspace: readonly WorkspacePackage[]): object {
  const { scripts: _scripts, devDependencies: _devDependencies, exports, ...kept } = manifest;
  // The command is published as a bundle, which needs no other package.
  const isBundle = manifest.bin !== undefined;

  const rangeOf = (name: string, range: string): string => {
    if (range !== "workspace:^") return range.replace(/^workspace:/, "");
    const version = workspace.find((other) => other.manifest.name === name)?.manifest.version;
    if (!version) throw new Error(`${manifest.name} depends on ${name}, which is not published`);
    return `^${version}`;
  };
  const withRanges = (needed: Manifest["dependencies"]): object | undefined =>
    needed && Object.fromEntries(Object.entries(needed).map(([name, range]) => [name, rangeOf(name, range)]));

  return {
    ...kept,
    files: [...(isBundle ? ["bundle"] : ["dist", "cjs"]), "docs", "NOTICE", "CHANGELOG.md"],
    ...(exports && { exports: withCommonJs(exports), ...olderResolution(exports) }),
    dependencies: isBundle ? undefined : withRanges(manifest.dependencies),
    peerDependencies: withRanges(manifest.peerDependencies),
    publishConfig: { access: "public" },
  };
}

const inCommonJs = (path: string): string => path.replace("./dist/", "./cjs/");

/** Node and bundlers can `require` an ES module. They get it, so that a program holds one copy however it loads us. */
function withCommonJs(exports: Exports): object {
  const conditions = Object.entries(exports).map(([subpath, { types, default: esm }]) => {
    const required = { types: inCommonJs(types), module: esm, "module-sync": esm, default: inCommonJs(esm) };
    return [subpath, { require: required, default: { types, default: esm } }];
  });
  return Object.fromEntries(conditions);
}

/** `"moduleResolution": "node"`, which many Pulumi projects still have, does not read `exports`. */
function olderResolution({ ".": entry, ...subpaths }: Exports): object {
  const types = Object.entries(subpaths).map(([subpath, target]) => [subpath.slice(2), [target.types]]);
  return {
    ...(entry && { main: entry.default, types: entry.types }),
    ...(types.length > 0 && { typesVersions: { "*": Object.fromEntries(types) } }),
  };
}
