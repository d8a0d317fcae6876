import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "@kubewright/manifests";
import { deployment, ordinaryObjects } from "./objects.js";

/** Writes one YAML file of `count` objects, the first of them a Deployment, and returns its path. */
export function writeManifests(folder: string, count: number): string {
  const path = join(folder, `${count}-objects.yaml`);
  const file = openSync(path, "w");
  for (const object of ordinaryObjects(count)) writeSync(file, `---\n${toYaml(object)}`);
  closeSync(file);
  return path;
}

/** Writes a JSON array of Deployments, and returns its path. */
export function writeDeployments(folder: string, count: number): string {
  const path = join(folder, `${count}-deployments.json`);
  writeFileSync(path, JSON.stringify(Array.from({ length: count }, (_, app) => deployment(app))));
  return path;
}
