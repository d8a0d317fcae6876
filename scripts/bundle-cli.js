import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { notices } from "./notices.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Resolves a workspace package to the source of what it exports, so that no build has to come first. */
const workspaceSources = {
  name: "workspace-sources",
  resolveId: {
    filter: { id: /^@kubewright\// },
    handler(id, importer) {
      const [, name, ...rest] = id.split("/");
      const folder = join(root, existsSync(join(root, "packages", name)) ? "packages" : "toolkit", name);
      const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const built =
        exports[[".", ...rest].join("/")]?.default ??
        exports[`./${rest[0]}/*`].default.replace("*", rest.slice(1).join("/"));
      return this.resolve(join(folder, built.replace(/^\.\/dist\/(.*)\.js$/, "src/$1.ts")), importer);
    },
  },
};

/** Replaces some text in a dependency's file, and fails once that text is gone. */
const rewrite = (file, text, replacement) => ({
  name: "rewrite",
  transform: {
    filter: { id: file },
    handler(code, id) {
      if (!code.includes(text)) this.error(`${id} no longer has ${text}`);
      return code.replace(text, replacement);
    },
  },
});

/** A script from the code cache cannot `import()`, so jiti loads users' ES modules through the launcher. */
const nativeImports = rewrite(/jiti-static\.mjs$/, "import(id)", "importNatively(id)");

/** Only subcommands that are programs of their own need this module, and it is a twentieth of a short run. */
const noSubprograms = rewrite(/commander[\\/]lib[\\/]command\.js$/, "require('node:child_process')", "undefined");

const EXPORT_GETTER =
  /^Object\.defineProperty\(exports, "([\w$]+)", \{\s+enumerable: true,\s+get: function\(\) \{\s+return ([\w$]+);\s+\}\s+\}\);/gm;

/** Rolldown exports through getters, which slow each call from another file. What never changes needs none. */
const plainExports = {
  name: "plain-exports",
  generateBundle(_, files) {
    for (const file of Object.values(files).filter(({ type }) => type === "chunk")) {
      const constants = new Set(file.code.match(/(?<=^(?:const|(?:async )?function\*?) )[\w$]+/gm));
      file.code = file.code.replace(EXPORT_GETTER, (getter, name, local) =>
        constants.has(local) ? `exports.${name} = ${local};` : getter,
      );
    }
  },
};

/** Writes the command itself, and tells Node that the folder holds CommonJS, which starts sooner than ES modules do. */
const launcher = {
  name: "launcher",
  generateBundle(_, files) {
    const { fileName } = Object.values(files).find((file) => file.isEntry);
    const source = `${readFileSync(join(root, "scripts/launcher.cjs"), "utf8")}\nload("./${fileName}");\n`;
    this.emitFile({ type: "asset", fileName: "kubewright.js", source });
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** What every reading of inputs needs. Rendering shares each of these modules, which would make a file of each. */
const inputs = {
  name: "inputs",
  test: /sources[\\/]src[\\/](?!render|origins|errors|index|run-module|exported|kustomize[\\/](?!file-names))/,
  includeDependenciesRecursively: false,
};

/** Large, imported by much, and called in few runs. The launcher knows these files by name, and loads them at the first use. */
const deferred = Object.entries({
  zod: /node_modules[\\/]zod[\\/]|core-utils[\\/]src[\\/]zod[\\/]/,
  re2js: /node_modules[\\/]re2js[\\/]/,
}).map(([name, test]) => ({ name: `deferred-${name}`, test, includeDependenciesRecursively: false }));

/** Writes `kubewright.js`, which needs no other package. What the CLI imports on demand stays in files of its own. */
export async function bundleCli(folder) {
  await build({
    cwd: root,
    input: { main: "toolkit/cli/src/bin.ts" },
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    plugins: [workspaceSources, nativeImports, noSubprograms, plainExports, launcher, notices],
    // Left to itself, rolldown warns of an import that it cannot find and leaves it to fail at run time.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: {
      dir: folder,
      cleanDir: true,
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      entryFileNames: "[name]-[hash].js",
      codeSplitting: { groups: [inputs, ...deferred] },
    },
  });
  chmodSync(join(folder, "kubewright.js"), 0o755);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await bundleCli(resolve(process.argv[2] ?? join(root, "toolkit/cli/bundle")));
