import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { notices } from "../../../../scripts/notices.js";
import { readManifest, type WorkspacePackage } from "../workspace.js";

function isEsmOnly(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { type, exports = {} } = readManifest(folder);
  return type === "module" && !JSON.stringify(exports).includes('"require"');
}

/**
 * Writes `cjs`, a twin of the staged `dist` for what cannot load ES modules, such as Jest. So it loads none: `import()`
 * becomes `require`, and a dependency that has only ES modules is converted and brought along.
 */
export async function writeCommonJs(
  { folder, manifest }: WorkspacePackage,
  modules: readonly string[],
  target: string,
): Promise<void> {
  const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
    (name) => name.startsWith("@kubewright/") || !isEsmOnly(join(folder, "node_modules", name)),
  );
  await build({
    cwd: folder,
    input: Object.fromEntries(modules.map((module) => [module, `dist/${module}.js`])),
    platform: "node",
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    plugins: [notices],
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: {
      dir: join(target, "cjs"),
      format: "cjs",
      exports: "named",
      esModule: true,
      strict: true,
      dynamicImportInCjs: false,
      generatedCode: { symbols: false },
      // Most users never load this twin, so it is kept small. Stack traces keep their names.
      minify: { compress: false, mangle: { toplevel: true, keepNames: true } },
      preserveModules: true,
      preserveModulesRoot: join(folder, "dist"),
      // npm packs no folder called node_modules.
      entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, "vendor/")}.js`,
    },
  });
  for (const module of modules) cpSync(join(target, `dist/${module}.d.ts`), join(target, `cjs/${module}.d.ts`));
  writeFileSync(
    join(target, "cjs/package.json"),
    JSON.stringify({ type: "commonjs", sideEffects: manifest.sideEffects }),
  );
}
