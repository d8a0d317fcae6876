import { MissingProgramError } from "./conda.js";

/**
 * Whether tests that need these programs can run: `describe.runIf(await canRunLive(kubernetesPrograms()))`.
 * If they cannot, it says so loudly; with `CI=true` it throws, so that CI never passes by skipping.
 */
export async function canRunLive(...programs: readonly Promise<unknown>[]): Promise<boolean> {
  try {
    await Promise.all(programs);
    return true;
  } catch (error) {
    if (!(error instanceof MissingProgramError) || process.env.CI === "true") throw error;
    const rule = "!".repeat(80);
    process.stderr.write(`\n${rule}\nLIVE TESTS SKIPPED\n${error.message}\n${rule}\n\n`);
    return false;
  }
}
