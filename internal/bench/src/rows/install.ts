import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { installProjects } from "../projects.js";
import type { Row } from "../row.js";

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((total, file) => total + statSync(join(file.parentPath, file.name)).size, 0);
}

export const installSize: Row = async ({ folder }) => {
  const projects = await installProjects(folder, {
    ours: ["@kubewright/node-v1", "zod"],
    theirs: ["kubernetes-models"],
  });
  const ours = bytesIn(join(projects.ours, "node_modules"));
  return [
    {
      work: "Installing node-v1, zod included",
      against: "kubernetes-models",
      unit: "bytes",
      ours,
      theirs: bytesIn(join(projects.theirs, "node_modules")),
      note: `${Math.round((100 * bytesIn(join(projects.ours, "node_modules/zod"))) / ours)}% of ours is zod`,
    },
  ];
};
