import { interleave, wallTimes } from "../measure.js";
import type { Row } from "../row.js";
import { writeManifests } from "../workload/files.js";
import { findAllValid } from "./cli.js";

const someObjects = 500;

export const preflightAgainstValidate: Row = async ({ folder, rounds = 15 }) => {
  const file = writeManifests(folder, someObjects);
  const samples = interleave(rounds, {
    ours: () => findAllValid("preflight", file, someObjects),
    theirs: () => findAllValid("validate", file, someObjects),
  });
  const work = `\`preflight\` on ${someObjects} objects`;
  return [{ work, against: "`validate`", target: { atMost: 2 }, ...wallTimes(samples) }];
};

export const preflightAtScale: Row = async ({ folder, rounds = 5 }) => {
  const count = someObjects * 10;
  const [small, large] = [writeManifests(folder, someObjects), writeManifests(folder, count)];
  const samples = interleave(rounds, {
    ours: () => findAllValid("preflight", large, count),
    theirs: () => findAllValid("preflight", small, someObjects),
  });
  const work = `\`preflight\` on ${count.toLocaleString("en-US")} objects`;
  return [{ work, against: "itself on a tenth", target: { atMost: 11 }, ...wallTimes(samples) }];
};
