import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { interleave, program, runNode, type Sample, wallTimes } from "../measure.js";
import type { Row } from "../row.js";
import { writeManifests } from "../workload/files.js";

export const cli: string = fileURLToPath(new URL("../../../../toolkit/cli/bundle/kubewright.js", import.meta.url));
const manyObjects = 20_000;

/** One run of the CLI, which must find `count` valid objects. */
export function findAllValid(command: "validate" | "preflight", file: string, count: number): Sample {
  const sample = runNode(cli, command, file);
  if (!new RegExp(`\\b${count} valid`).test(sample.stdout.replaceAll(",", "")))
    throw new Error(`the CLI did not find ${count} valid objects: ${sample.stdout.slice(-500)}`);
  return sample;
}

function describe(file: string, count: number): string {
  return `CLI on ${count.toLocaleString("en-US")} objects (${Math.round(statSync(file).size / 1e6)} MB)`;
}

export const cliOnMany: Row = async ({ folder, rounds = 7 }) => {
  const file = writeManifests(folder, manyObjects);
  const samples = interleave(rounds, {
    ours: () => findAllValid("validate", file, manyObjects),
    theirs: () => runNode(program("js-yaml-load-all.js"), file),
  });
  const work = describe(file, manyObjects);
  return [{ work, against: "js-yaml's `loadAll` alone", target: { atMost: 1.25 }, ...wallTimes(samples) }];
};

export const cliAtScale: Row = async ({ folder, rounds = 3 }) => {
  const count = manyObjects * 10;
  const [small, large] = [writeManifests(folder, manyObjects), writeManifests(folder, count)];
  const samples = interleave(rounds, {
    ours: () => findAllValid("validate", large, count),
    theirs: () => findAllValid("validate", small, manyObjects),
  });
  const peak = Math.max(...samples.ours.map((sample) => sample.peakBytes));
  return [
    { work: describe(large, count), against: "itself on a tenth", target: { atMost: 11 }, ...wallTimes(samples) },
    { work: "Its peak memory", against: "the limit", target: { atMost: 1 }, unit: "bytes", ours: peak, theirs: 400e6 },
  ];
};

export const cliOnOne: Row = async ({ folder, rounds = 21 }) => {
  const file = writeManifests(folder, 1);
  const samples = interleave(rounds, {
    ours: () => findAllValid("validate", file, 1),
    theirs: () => runNode(program("models-check-file.js"), file),
  });
  const against = "js-yaml and kubernetes-models";
  return [{ work: "CLI on one Deployment", against, target: { atMost: 1 }, ...wallTimes(samples) }];
};
