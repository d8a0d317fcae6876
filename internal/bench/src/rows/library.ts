import { interleave, medians, program, runNode, wallTimes } from "../measure.js";
import type { Row } from "../row.js";
import { writeDeployments } from "../workload/files.js";

const against = "kubernetes-models";

export const importAndValidate: Row = async ({ folder, rounds = 21 }) => {
  const file = writeDeployments(folder, 1);
  const samples = interleave(rounds, {
    ours: () => runNode(program("kubewright-once.js"), file),
    theirs: () => runNode(program("models-once.js"), file),
  });
  return [{ work: "Import apps-v1, validate a Deployment", against, target: { atMost: 1 }, ...wallTimes(samples) }];
};

export const warmValidation: Row = async ({ folder, rounds = 5 }) => {
  const file = writeDeployments(folder, 500);
  const samples = interleave(rounds, {
    ours: () => runNode(program("kubewright-warm.js"), file),
    theirs: () => runNode(program("models-warm.js"), file),
  });
  const rates = medians(samples, ({ stdout }) => Number(stdout));
  return [{ work: "Warm validation of a Deployment", against, target: { atLeast: 1 }, unit: "per second", ...rates }];
};
