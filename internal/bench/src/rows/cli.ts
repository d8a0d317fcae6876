import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { firstRelease } from "@kubewright/release";
import { interleave, medians, program, runNode, runNodeUntil, type Sample, wallTimes } from "../measure.js";
import { installBothReleases } from "../projects.js";
import type { Row } from "../row.js";
import { bucket, largeDefinition } from "../workload/definitions.js";
import { writeManifests } from "../workload/files.js";
import { mixedObjects } from "../workload/mixed.js";
import { deployment } from "../workload/objects.js";

export const cli: string = fileURLToPath(new URL("../../../../toolkit/cli/bundle/kubewright.js", import.meta.url));
const [SOME, MANY, LISTED, DEFINITIONS] = [500, 20_000, 80_000, 272];

/** Gives the sample back if its run found `count` valid objects. */
export function havingFound(count: number, sample: Sample): Sample {
  if (!new RegExp(`\\b${count} valid`).test(sample.stdout.replaceAll(",", "")))
    throw new Error(`the CLI did not find ${count} valid objects: ${sample.stdout.slice(-500)}`);
  return sample;
}

const validate = (count: number, ...args: string[]): Sample => havingFound(count, runNode(cli, "validate", ...args));
const writeMixed = (folder: string, count: number): string => writeManifests(folder, `${count}`, mixedObjects(count));
const sizeOf = (file: string): string => `${Math.round(statSync(file).size / 1e6)} MB`;
const describe = (file: string, count: number): string => `${count.toLocaleString("en-US")} objects (${sizeOf(file)})`;

export const cliOnMany: Row = async ({ folder, rounds = 7 }) => {
  const file = writeMixed(folder, MANY);
  const samples = interleave(rounds, {
    ours: () => validate(MANY, file),
    theirs: () => runNode(program("js-yaml-load-all.js"), file),
  });
  return [{ work: `Check ${describe(file, MANY)}`, against: "js-yaml's `loadAll` alone", ...wallTimes(samples) }];
};

export const cliAtScale: Row = async ({ folder, rounds = 3 }) => {
  const [small, large] = [writeMixed(folder, MANY), writeMixed(folder, MANY * 10)];
  const samples = interleave(rounds, { ours: () => validate(MANY * 10, large), theirs: () => validate(MANY, small) });
  const against = "a tenth of them";
  return [
    { work: `Check ${describe(large, MANY * 10)}`, against, ...wallTimes(samples) },
    { work: "Its peak memory", against, unit: "bytes", ...medians(samples, (sample) => sample.peakBytes) },
  ];
};

export const cliOnOne: Row = async ({ folder, rounds = 21 }) => {
  const file = writeManifests(folder, "one", [deployment(0)]);
  const samples = interleave(rounds, {
    ours: () => validate(1, file),
    theirs: () => runNode(program("models-check-file.js"), file),
  });
  return [{ work: "Check one Deployment", against: "js-yaml and kubernetes-models", ...wallTimes(samples) }];
};

export const cliAgainstFirstRelease: Row = async ({ folder, rounds = 21 }) => {
  const projects = await installBothReleases(folder, "@kubewright/cli");
  const inputs = [
    { work: `Check ${SOME} objects`, count: SOME, file: writeMixed(folder, SOME) },
    { work: "Check one Deployment", count: 1, file: writeManifests(folder, "one", [deployment(0)]) },
  ];
  return inputs.map(({ work, count, file }) => {
    const side = (project: string) => () =>
      havingFound(count, runNode(join(project, "node_modules/.bin/kubewright"), "validate", file));
    const samples = interleave(rounds, { ours: side(projects.ours), theirs: side(projects.theirs) });
    return { work, against: `our CLI at ${firstRelease}`, ...wallTimes(samples) };
  });
};

export const cliOnList: Row = async ({ folder, rounds = 3 }) => {
  const writeList = (name: string, last: object) =>
    writeManifests(folder, name, [{ apiVersion: "v1", items: [...mixedObjects(LISTED - 1), last], kind: "List" }]);
  const sound = writeList("sound", deployment(0));
  const faulty = writeList("faulty", { ...deployment(0), replicas: 2 });
  const samples = interleave(rounds, {
    ours: () => havingFound(LISTED - 1, runNodeUntil(1, [cli, "validate", faulty])),
    theirs: () => validate(LISTED, sound),
  });
  const against = "the List with none";
  return [
    { work: `Check a List of ${describe(faulty, LISTED)} with one error`, against, ...wallTimes(samples) },
    { work: "Its peak memory", against, unit: "bytes", ...medians(samples, (sample) => sample.peakBytes) },
  ];
};

export const cliWithDefinitions: Row = async ({ folder, rounds = 9 }) => {
  const definitions = Array.from({ length: DEFINITIONS }, (_, index) => largeDefinition(index));
  const [all, one] = [writeManifests(folder, "all", definitions), writeManifests(folder, "one", definitions.slice(-1))];
  const file = writeManifests(folder, "object", [bucket(DEFINITIONS - 1)]);
  const samples = interleave(rounds, {
    ours: () => validate(1, "--crd", all, file),
    theirs: () => validate(1, "--crd", one, file),
  });
  const work = `Check one object with \`--crd\` of ${DEFINITIONS} CRDs (${sizeOf(all)})`;
  return [{ work, against: "its one CRD", ...wallTimes(samples) }];
};
