import fs = require("node:fs");

process.on("exit", () => {
  // Worker threads load this file too, and the main thread's figures cover them.
  if (require("node:worker_threads").isMainThread) fs.writeSync(3, JSON.stringify(process.resourceUsage()));
});
