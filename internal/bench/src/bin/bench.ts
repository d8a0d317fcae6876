import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { rows } from "../rows/index.js";
import { tableHead, tableLine } from "../table.js";

const usage = `Usage: pnpm bench [--rounds N] [--keep] [ROW…]\nRows: ${[...rows.keys()].join(", ")}`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: "string" }, keep: { type: "boolean" }, help: { type: "boolean" } },
  });
  if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds))
    throw new Error(`--rounds takes a positive whole number, not "${values.rounds}"`);
  const unknown = positionals.find((name) => !rows.has(name));
  if (unknown !== undefined) throw new Error(`There is no row "${unknown}"`);
  return {
    chosen: [...rows].filter(([name]) => positionals.length === 0 || positionals.includes(name)),
    rounds: values.rounds === undefined ? undefined : Number(values.rounds),
    keep: values.keep,
    help: values.help,
  };
}

function argumentsOrExit(): ReturnType<typeof readArguments> {
  try {
    return readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage}`);
    process.exit(2);
  }
}

const { chosen, rounds, keep, help } = argumentsOrExit();
if (help) {
  console.log(usage);
  process.exit(0);
}
const scratch = mkdtempSync(join(tmpdir(), "kubewright-bench-"));
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.version}, ${machine}, load ${loadavg()[0]?.toFixed(1)} at the start\n\n${tableHead}`);

for (const [name, row] of chosen) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  try {
    for (const comparison of await row({ folder, rounds })) console.log(tableLine(name, comparison));
  } catch (error) {
    console.error(`${name} could not be measured: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

if (keep) console.log(`\nThe inputs are in ${scratch}`);
else rmSync(scratch, { recursive: true });
