// `pnpm interfaces [--update [--compatible REGEXP]]`. `pnpm version-packages` ends with `--release`.
import { parseArgs } from "node:util";
import { checkInterfaces } from "../interfaces/check.js";
import { repositoryRoot } from "../workspace.js";

const { update, release, compatible } = parseArgs({
  options: { update: { type: "boolean" }, release: { type: "boolean" }, compatible: { type: "string" } },
}).values;
const problems = await checkInterfaces(repositoryRoot, {
  mode: release ? "release" : update ? "update" : "check",
  compatible: compatible === undefined ? undefined : new RegExp(compatible),
});
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
