import { Command, CommanderError } from "commander";
import { CommandError, describeError, type ExitCode, exitCodes } from "./exit.js";
import { escapeLines } from "./terminal/escape.js";
import { printError } from "./terminal/output.js";
import { cliVersion } from "./version.js";

/** Declares every command. Each one's code is imported only when it runs, to keep start-up short. */
function createProgram(_finish: (code: ExitCode) => void): Command {
  const program = new Command("kubewright")
    .description("Kubernetes objects, checked offline with the verdict that the API server would give")
    .version(cliVersion())
    .configureOutput({ outputError: (text, write) => write(escapeLines(text)) })
    .exitOverride();

  return program;
}

export async function run(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = exitCodes.ok;
  try {
    await createProgram((code) => {
      exitCode = code;
    }).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.ok : exitCodes.failed;
    printError(error instanceof CommandError ? error.message : `unexpected error: ${describeError(error)}`);
    return exitCodes.failed;
  }
}
