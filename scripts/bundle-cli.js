import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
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

/** Brings along what a module finds by `new URL("./…", import.meta.url)`: a worker's script, or a plain file. */
const neighbouringFiles = {
  name: "neighbouring-files",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler(code, id) {
      return code.replace(/new URL\("(\.[^"]+)", import\.meta\.url\)/g, (_, relative) => {
        const path = resolve(dirname(id), relative);
        const file = path.endsWith(".js")
          ? { type: "chunk", id: path.replace(/js$/, "ts") }
          : { type: "asset", name: basename(path), source: readFileSync(path) };
        return `new URL(import.meta.ROLLUP_FILE_URL_${this.emitFile(file)})`;
      });
    },
  },
};

/** What every reading of inputs needs. Rendering shares each of these modules, which would make a file of each. */
const inputs = {
  name: "inputs",
  test: /sources[\\/]src[\\/](?!render|origins|errors|index|run-module|exported|kustomize[\\/](?!file-names))/,
  includeDependenciesRecursively: false,
};

/** Writes `kubewright.js`, which needs no other package. What the CLI imports on demand stays in files of its own. */
export async function bundleCli(folder) {
  await build({
    cwd: root,
    input: { kubewright: "toolkit/cli/src/bin.ts" },
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    plugins: [workspaceSources, neighbouringFiles, notices],
    // Left to itself, rolldown warns of an import that it cannot find and leaves it to fail at run time.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: { dir: folder, format: "esm", cleanDir: true, codeSplitting: { groups: [inputs] } },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await bundleCli(resolve(process.argv[2] ?? join(root, "toolkit/cli/bundle")));
