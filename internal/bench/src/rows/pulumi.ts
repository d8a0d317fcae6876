import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { interleave, program, runNode, type Sample, wallTimes } from "../measure.js";
import { installProjects } from "../projects.js";
import type { Row } from "../row.js";
import { typeCheckTimes } from "../type-check.js";

const against = "@pulumi/kubernetes";

function register(name: string): Sample {
  const sample = runNode(program(name));
  if (!sample.stdout.includes("kubernetes:node.k8s.io/v1:RuntimeClass")) throw new Error(`${name} registered nothing`);
  return sample;
}

export const pulumiProgram: Row = async ({ rounds = 15 }) => {
  const samples = interleave(rounds, {
    ours: () => register("kubewright-pulumi.js"),
    theirs: () => register("sdk-pulumi.js"),
  });
  return [{ work: "One Pulumi resource under mocks, validated", against, ...wallTimes(samples) }];
};

export const pulumiTypeCheck: Row = async ({ folder, rounds = 15 }) => {
  const projects = await installProjects(folder, {
    ours: ["@kubewright/pulumi", "@kubewright/node-v1", "@pulumi/pulumi", "zod"],
    theirs: ["@pulumi/kubernetes", "@pulumi/pulumi"],
  });
  const copy = (source: string, target: string) =>
    copyFileSync(new URL(`../../src/programs/${source}`, import.meta.url), target);
  copy("kubewright-pulumi.ts", join(projects.ours, "main.ts"));
  copy("sdk-pulumi.ts", join(projects.theirs, "main.ts"));
  for (const project of Object.values(projects)) copy("pulumi-mocks.ts", join(project, "pulumi-mocks.ts"));

  return [{ work: "`tsc` on that program", against, ...typeCheckTimes(rounds, projects) }];
};
