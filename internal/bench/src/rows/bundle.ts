import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { program } from "../measure.js";
import type { Row } from "../row.js";
import { configMap } from "../workload/objects.js";

/** The minified bundle of a program, which has been seen to tell a good ConfigMap from a bad one. */
async function bundle(name: string, folder: string): Promise<string> {
  const file = join(folder, `${name}.mjs`);
  await build({ input: program(`${name}.js`), platform: "browser", output: { file, minify: true } });
  const { isValid } = await import(pathToFileURL(file).href);
  if (!isValid(configMap(0)) || isValid({ ...configMap(0), data: 1 })) throw new Error(`${name} does not validate`);
  return readFileSync(file, "utf8");
}

export const browserBundle: Row = async ({ folder }) => {
  const ours = await bundle("kubewright-config-map", folder);
  const theirs = await bundle("models-config-map", folder);
  return [
    {
      work: "Browser bundle for a ConfigMap, gzipped",
      against: "kubernetes-models",
      unit: "bytes",
      ours: gzipSync(ours).length,
      theirs: gzipSync(theirs).length,
      note: ours.includes("initContainers") ? "**holds PodSpec**" : "no PodSpec",
    },
  ];
};
