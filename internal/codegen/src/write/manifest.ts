import { join } from "node:path";
import { filesIn, readIfPresent } from "./files.js";

export interface ManifestFacts {
  /** From the repository's root, such as `packages/node-v1`. */
  readonly path: string;
  readonly description: string;
  /** Beyond those that every package has. */
  readonly keywords?: readonly string[];
  /** By subpath, each entry point's path under `src`, without its ending. */
  readonly entries: Readonly<Record<string, string>>;
  /** Folder names under `packages`. */
  readonly dependencies: readonly string[];
}

function print(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** A package's `package.json` and `tsconfig.json`. */
export function manifestFiles(root: string, facts: ManifestFacts): [path: string, text: string][] {
  const { path, description, keywords = [], entries, dependencies } = facts;
  // Changesets owns the version.
  const { version = "1.0.0" } = JSON.parse(readIfPresent(join(root, path, "package.json")) ?? "{}");
  const hasTests = filesIn(join(root, path, "test")).length > 0;
  const target = (module: string): object => ({ types: `./dist/${module}.d.ts`, default: `./dist/${module}.js` });
  const manifest = {
    name: `@kubewright/${path.split("/")[1]}`,
    version,
    description,
    keywords: ["kubernetes", "k8s", "typescript", "zod", "validation", ...keywords],
    license: "Apache-2.0",
    type: "module",
    sideEffects: false,
    exports: Object.fromEntries(Object.entries(entries).map(([subpath, module]) => [subpath, target(module)])),
    files: ["dist", "!dist/.tsbuildinfo"],
    publishConfig: { directory: ".pack", linkDirectory: false },
    engines: { node: ">=20.19" },
    scripts: {
      build: "tsc -p .",
      ...(hasTests && { test: "vitest run" }),
      prepack: "node ../../internal/release/dist/bin/prepack.js",
    },
    dependencies: Object.fromEntries(dependencies.map((name) => [`@kubewright/${name}`, "workspace:^"])),
    peerDependencies: { zod: "^4.0.0" },
    devDependencies: { zod: "4.6.7" },
  };
  const toPackages = path.startsWith("packages/") ? ".." : "../../packages";
  const references = dependencies.map((name) => ({ path: `${toPackages}/${name}` }));
  return [
    [`${path}/package.json`, print(manifest)],
    [`${path}/tsconfig.json`, print({ extends: "../../tsconfig.base.json", references })],
  ];
}
