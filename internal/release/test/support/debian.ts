import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { canRunLive, MissingProgramError } from "@kubewright/servers";

/** Whether a program is on PATH. Without it, a test is skipped with a warning, or fails under `CI=true`. */
export function hasProgram(name: string): Promise<boolean> {
  const isOnPath = (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, name)));
  const missing = new MissingProgramError(`${name} is not on PATH. On Debian: apt-get install ${name}`);
  return canRunLive(isOnPath ? Promise.resolve(name) : Promise.reject(missing));
}
