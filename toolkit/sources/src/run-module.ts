import { Console } from "node:console";
import { realpathSync } from "node:fs";
import { isValidationError } from "@kubewright/core-utils";
import type { ManifestEntry, Position } from "@kubewright/manifests";
import { createJiti } from "jiti/static";
import { exportedObjects } from "./exported-objects.js";

/** An exported object has no place in the text, so it is reported at the top of its module. */
const TOP: Position = { line: 1, column: 1 };
const document = { ...TOP, format: "json", text: "" } as const;

/** Runs a module and gives what it exports. Types are stripped, not checked. */
export async function runModule(path: string): Promise<ManifestEntry[]> {
  const file = realpathSync(path);
  const original = globalThis.console;
  // Standard output carries the command's own result.
  globalThis.console = new Console(process.stderr);
  try {
    // No cache on disk: a module's source may hold secrets.
    const loader = createJiti(file, { fsCache: false, interopDefault: false, tsconfigPaths: true });
    const objects = await exportedObjects(await loader.import(file));
    if (objects.length === 0) throw new Error("it exports no Kubernetes object");
    return objects.map((object) => ({ object, warnings: [], document, locate: () => TOP }));
  } catch (error) {
    const position = positionIn(file, error);
    // `create` has refused an object, which is a verdict on the source and no failure to read it.
    if (isValidationError(error))
      return [{ error: { code: "shape", message: error.message, ...(position ?? TOP) }, document }];
    throw position ? new Error(`line ${position.line}: ${(error as Error).message}`) : error;
  } finally {
    globalThis.console = original;
  }
}

/** The innermost call in `file` on an error's stack. */
function positionIn(file: string, error: unknown): Position | undefined {
  const frame = (error as Error | undefined)?.stack
    ?.split("\n")
    .find((line) => /^\s+at /.test(line) && line.includes(`${file}:`));
  const [, line, column] = /:(\d+):(\d+)\)?$/.exec(frame ?? "") ?? [];
  return line && column ? { line: Number(line), column: Number(column) } : undefined;
}
