import { exitCodes } from "./exit.js";
import { run } from "./program.js";

// A module that waits for what never comes lets the process end early, which is no success.
process.exitCode = exitCodes.failed;
void run(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
