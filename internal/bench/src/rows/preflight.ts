import { interleave, runNode, wallTimes } from "../measure.js";
import type { Row } from "../row.js";
import { writeManifests } from "../workload/files.js";
import { ordinaryObjects } from "../workload/objects.js";
import { cli, havingFound } from "./cli.js";

const SOME = 500;

/** Writes `count` objects, and gives what runs the command on them. */
function runOf(command: "validate" | "preflight", folder: string, count: number) {
  const file = writeManifests(folder, `${count}`, ordinaryObjects(count));
  return () => havingFound(count, runNode(cli, command, file));
}

export const preflightAgainstValidate: Row = async ({ folder, rounds = 15 }) => {
  const samples = interleave(rounds, {
    ours: runOf("preflight", folder, SOME),
    theirs: runOf("validate", folder, SOME),
  });
  return [{ work: `\`preflight\` on ${SOME} objects`, against: "`validate`", ...wallTimes(samples) }];
};

export const preflightAtScale: Row = async ({ folder, rounds = 5 }) => {
  const count = SOME * 10;
  const samples = interleave(rounds, {
    ours: runOf("preflight", folder, count),
    theirs: runOf("preflight", folder, SOME),
  });
  const work = `\`preflight\` on ${count.toLocaleString("en-US")} objects`;
  return [{ work, against: "a tenth of them", ...wallTimes(samples) }];
};
