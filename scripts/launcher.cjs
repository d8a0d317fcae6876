#!/usr/bin/env node
// The bundle's `kubewright.js`. It loads the other files with V8's code cache, which Node 20 has no switch for.
"use strict";
const { mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const v8 = require("node:v8");
const { Script } = require("node:vm");

// Only Node 20's engine is known to have these flags.
if (process.versions.v8.startsWith("11.3.")) {
  // It starts optimising so early that a short run spends a third of its time on code that it never gets to use.
  v8.setFlagsFromString("--interrupt-budget=400000");
  // Its young heap starts so small that a short run stops to collect it many times.
  v8.setFlagsFromString("--semi-space-growth-factor=16");
}

// Beside the code, so that only those who could change the code can change its cache. The files' names hold their hashes.
const cacheFolder = join(__dirname, ".cache", `${process.arch}-${v8.cachedDataVersionTag()}`);
const loaded = new Map();
let isCacheWhole = true;

function readCache(name) {
  try {
    return readFileSync(join(cacheFolder, name));
  } catch {
    return undefined;
  }
}

/** Bundling appends a call of this, with the name of the first file. */
function load(name) {
  if (!name.startsWith("./")) return require(name);
  return name.startsWith("./deferred-") ? new Proxy({}, { get: (_, key) => run(name)[key] }) : run(name);
}

function run(name) {
  if (loaded.has(name)) return loaded.get(name).module.exports;
  const filename = join(__dirname, name);
  const source = `(function (module, exports, require, __filename, importNatively) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: readCache(`${name}.bin`) });
  isCacheWhole &&= script.cachedDataRejected === false;
  const module = { exports: {} };
  loaded.set(name, { module, script });
  script.runInThisContext()(module, module.exports, load, filename, (specifier) => import(specifier));
  return module.exports;
}

// By now each script holds all the functions that have run. A run that needed a new file has run new ones in the others too.
process.on("exit", () => {
  if (isCacheWhole) return;
  try {
    mkdirSync(cacheFolder, { recursive: true });
    const draft = join(cacheFolder, `${process.pid}-${Math.random()}`);
    for (const [name, { script }] of loaded) {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, join(cacheFolder, `${name}.bin`));
    }
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
});
