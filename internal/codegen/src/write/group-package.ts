import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type CodeRef, camelCase, emitGroup, type GroupFacts, kebabCase, referencedPackages } from "@kubewright/emit";
import { type Files, filesIn, readIfPresent } from "./files.js";
import { manifestFiles } from "./manifest.js";
import { groupReadme } from "./readme.js";

function entryPoints(handWritten: readonly string[], hasKinds: boolean): Record<string, string> {
  const shared = handWritten.flatMap((file) => /^(shared\/.+)\.ts$/.exec(file)?.[1] ?? []);
  return {
    ".": "generated/index",
    ...(hasKinds && { "./kinds/*": "generated/kinds/*" }),
    "./shapes": "generated/shapes",
    ...Object.fromEntries(shared.map((module) => [`./${module.replace(/\/index$/, "")}`, module])),
    // Version 1.0.0 of our packages imports these paths, as does the code that it generated.
    "./internal/*": "*",
  };
}

/**
 * One group's package. Hand-written code joins it by its name: for the kind `CronJob`, `cronJobRules` in
 * `src/rules/cron-job.ts` and `defaultCronJob` in `src/defaults/cron-job.ts`; `src/helpers/index.ts` and
 * `src/parts.ts` are exported. Each module in `src/shared` is an entry point for other packages.
 */
export function groupPackage(root: string, folder: string, group: GroupFacts): Files {
  const path = `packages/${folder}`;
  const handWritten = filesIn(join(root, path, "src")).filter((file) => !file.startsWith("generated/"));
  const codeRef = (module: string, name: string): CodeRef | undefined =>
    handWritten.includes(`${module}.ts`) ? { module: `../../${module}.js`, name } : undefined;

  const kinds = group.kinds.map((kind) => ({
    ...kind,
    rules: codeRef(`rules/${kebabCase(kind.kind)}`, `${camelCase(kind.kind)}Rules`),
    defaults: codeRef(`defaults/${kebabCase(kind.kind)}`, `default${kind.kind}`),
  }));
  const reexports = handWritten.includes("helpers/index.ts") ? ["../helpers/index.js"] : [];
  const partsSource = readIfPresent(join(root, path, "src/parts.ts")) ?? "";
  const parts = [...partsSource.matchAll(/^export const (\w+)/gm)].map(([, name = ""]) => ({
    name,
    module: "../parts.js",
  }));
  const sources = emitGroup({ ...group, kinds }, { reexports, parts });

  const imported = handWritten.flatMap((file) =>
    [...readFileSync(join(root, path, "src", file), "utf8").matchAll(/from "@kubewright\/([\w-]+)/g)].flatMap(
      (match) => match[1] ?? [],
    ),
  );
  const dependencies = new Set(["core-utils", "meta-v1", ...referencedPackages(group), ...imported]);
  dependencies.delete(folder);

  const hasKinds = kinds.length > 0;
  const files: Files = new Map([
    ...[...sources].map(([file, text]): [string, string] => [`${path}/src/generated/${file}`, text]),
    ...manifestFiles(root, {
      path,
      description: hasKinds
        ? `Kubernetes ${group.apiVersion} in TypeScript, checked offline as the API server checks it`
        : "Kubernetes object metadata, label selectors and conditions in TypeScript",
      keywords: kinds.map(({ kind }) => kind.toLowerCase()),
      entries: entryPoints(handWritten, hasKinds),
      dependencies: [...dependencies].sort(),
    }),
  ]);
  return hasKinds ? files.set(`${path}/README.md`, groupReadme(folder, group)) : files;
}
