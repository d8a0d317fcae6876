// Each package's `prepack`. pnpm then packs `.pack`, which the manifest names as `publishConfig.directory`.
import { join } from "node:path";
import { loadDescribedTypes } from "@kubewright/codegen/descriptions";
import { stage } from "../pack/stage.js";
import { readManifest } from "../workspace.js";

const folder = process.cwd();
stage({ folder, manifest: readManifest(folder) }, join(folder, ".pack"), await loadDescribedTypes());
