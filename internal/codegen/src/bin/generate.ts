import { parseArgs } from "node:util";
import { generate } from "../generate.js";
import { repositoryRoot } from "../snapshot.js";
import { stalePaths, update } from "../write/files.js";

try {
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  const files = await generate(repositoryRoot);
  const stale = stalePaths(repositoryRoot, files);
  if (values.check && stale.length > 0) throw new Error(`Stale; run \`pnpm generate\`:\n  ${stale.join("\n  ")}`);
  update(repositoryRoot, files, stale);
  console.log(`${files.size} generated files, ${stale.length} of them rewritten.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
