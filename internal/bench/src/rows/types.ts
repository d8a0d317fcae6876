import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { installProjects } from "../projects.js";
import type { Row } from "../row.js";
import { typeCheckTimes } from "../type-check.js";
import { deployment } from "../workload/objects.js";

export const typeCheck: Row = async ({ folder, rounds = 15 }) => {
  const projects = await installProjects(folder, {
    ours: ["@kubewright/apps-v1", "zod"],
    theirs: ["kubernetes-models"],
  });
  const { metadata, spec } = deployment(0);
  const input = JSON.stringify({ metadata, spec }, undefined, 2);
  const source = (from: string, make: string) =>
    `import { Deployment } from "${from}";\nexport const web = ${make}(${input});\n`;
  writeFileSync(join(projects.ours, "main.ts"), source("@kubewright/apps-v1", "Deployment.create"));
  writeFileSync(join(projects.theirs, "main.ts"), source("kubernetes-models/apps/v1", "new Deployment"));

  const work = "`tsc` on a file that uses Deployment";
  return [{ work, against: "kubernetes-models", ...typeCheckTimes(rounds, projects) }];
};
