// Fills `.pack`, which pnpm packs because each manifest names it as `publishConfig.directory`. As a package's `prepack`
// it does that package. With `--all` it does every one, so that a release fails before it has published anything.
import { join } from "node:path";
import { loadDescribedTypes } from "@kubewright/codegen/descriptions";
import { stage } from "../pack/stage.js";
import { publishedPackages, readManifest } from "../workspace.js";

const here = process.cwd();
const workspace = publishedPackages();
const packages = process.argv.includes("--all") ? workspace : [{ folder: here, manifest: readManifest(here) }];
const describeTypes = await loadDescribedTypes();
for (const each of packages) await stage(each, join(each.folder, ".pack"), { workspace, describeTypes });
