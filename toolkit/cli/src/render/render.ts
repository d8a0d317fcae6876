import { originOf } from "@kubewright/core-utils";
import { toYaml } from "@kubewright/manifests";
import { type ExitCode, exitCodes } from "../exit.js";
import { readObjects } from "../input/read-objects.js";
import { print, printError } from "../terminal/output.js";

/** Prints all objects as YAML, or none of them: the output may be piped into something that applies it. */
export async function render(paths: readonly string[], options: { ignore?: string[] }): Promise<ExitCode> {
  const { objects, faults } = await readObjects(paths, options.ignore);
  for (const fault of faults) printError(fault);
  if (faults.length > 0) return exitCodes.refused;

  for (const { file, manifest } of objects) {
    if (!originOf(manifest.object)?.patch) continue;
    printError(
      `warning: ${file} exports a patch to a ${manifest.object.kind}, which in YAML looks like a whole object`,
    );
  }
  await print(toYaml(objects.map(({ manifest }) => manifest.object)));
  return exitCodes.ok;
}
