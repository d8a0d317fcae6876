import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { interleave, medians, program, runNode, wallTimes } from "../measure.js";
import { installProjects } from "../projects.js";
import type { Row } from "../row.js";
import { writeDeployments } from "../workload/files.js";

const against = "kubernetes-models";

export const importAndValidate: Row = async ({ folder, rounds = 21 }) => {
  const file = writeDeployments(folder, 1);
  const projects = await installProjects(folder, { ours: ["@kubewright/apps-v1", "zod"], theirs: [against] });
  const side = (project: string, main: string) => {
    for (const name of [main, "input.js"]) copyFileSync(program(name), join(project, name));
    return () => runNode(join(project, main), file);
  };
  const samples = interleave(rounds, {
    ours: side(projects.ours, "kubewright-once.js"),
    theirs: side(projects.theirs, "models-once.js"),
  });
  return [{ work: "Import apps-v1, validate a Deployment", against, ...wallTimes(samples) }];
};

export const warmValidation: Row = async ({ folder, rounds = 5 }) => {
  const file = writeDeployments(folder, 500);
  const samples = interleave(rounds, {
    ours: () => runNode(program("kubewright-warm.js"), file),
    theirs: () => runNode(program("models-warm.js"), file),
  });
  const rates = medians(samples, ({ stdout }) => Number(stdout));
  return [{ work: "Warm validation of a Deployment", against, unit: "per second", ...rates }];
};
