import { randomInt } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startCluster } from "../deploys/real-cluster.js";
import { disagreementsOf, formatDeploys, LEAST_AGREEMENT, meetsTheBar } from "../deploys/report.js";
import { compareDeploys, type DeployReport } from "../deploys/run.js";

const usage = `Deploys random scenarios to a real cluster with admission and controllers, and through preflight, and compares them.

  --seed TEXT   repeats a run (a fresh one)
  --objects N   at least how many objects are deployed (2000)
  --save DIR    writes each disagreement there, as N-existing.json and N-inputs.json

Exits 0 when there is no false alarm and at least ${LEAST_AGREEMENT * 100}% agree, 1 otherwise, 2 when it could not run.`;

async function saveDisagreements(report: DeployReport, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [index, { existing, inputs }] of disagreementsOf(report).entries()) {
    for (const [name, items] of Object.entries({ existing, inputs })) {
      const list = JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 2);
      await writeFile(join(folder, `${index + 1}-${name}.json`), list);
    }
  }
}

async function main(): Promise<number> {
  const text = { type: "string" } as const;
  const options = { seed: text, objects: text, save: text, help: { type: "boolean" } } as const;
  const { seed = randomInt(1_000_000), objects = "2000", save, help } = parseArgs({ options }).values;
  if (help) {
    console.log(usage);
    return 0;
  }
  if (!/^[1-9]\d*$/.test(objects)) throw new Error("--objects takes a whole number above 0");
  const server = await startCluster();
  try {
    const report = await compareDeploys({ server, seed, objects: Number(objects) });
    console.log(formatDeploys(report));
    if (save) await saveDisagreements(report, save);
    return meetsTheBar(report) ? 0 : 1;
  } finally {
    await server.stop();
  }
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(error);
  return 2;
});
