import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "@kubewright/manifests";
import { deployment } from "./objects.js";

/** Writes the objects as the documents of one YAML file, and returns its path. */
export function writeManifests(folder: string, name: string, objects: Iterable<object>): string {
  const path = join(folder, `${name}.yaml`);
  const file = openSync(path, "w");
  for (const object of objects) writeSync(file, `---\n${toYaml(object)}`);
  closeSync(file);
  return path;
}

/** Writes a JSON array of Deployments, and returns its path. */
export function writeDeployments(folder: string, count: number): string {
  const path = join(folder, `${count}-deployments.json`);
  writeFileSync(path, JSON.stringify(Array.from({ length: count }, (_, app) => deployment(app))));
  return path;
}
