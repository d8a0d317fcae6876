import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleave, medians, runNode } from "./measure.js";
import type { Comparison } from "./row.js";

const tsc = fileURLToPath(new URL("../../../node_modules/typescript/bin/tsc", import.meta.url));

/** Times the workspace's tsc on the `main.ts` of each project. */
export function typeCheckTimes(
  rounds: number,
  projects: { readonly ours: string; readonly theirs: string },
): Pick<Comparison, "unit" | "ours" | "theirs"> {
  const compilerOptions = { strict: true, skipLibCheck: true, module: "nodenext", types: [], noEmit: true };
  for (const project of Object.values(projects)) {
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  }
  const samples = interleave(rounds, {
    ours: () => runNode(tsc, "-p", projects.ours),
    theirs: () => runNode(tsc, "-p", projects.theirs),
  });
  return { unit: "ms", ...medians(samples, (sample) => sample.wallMs) };
}
