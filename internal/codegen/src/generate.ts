import { loadCorrections } from "./corrections/corrections.js";
import { buildModel } from "./model.js";
import { newestRelease, readSnapshot } from "./snapshot.js";
import { catalogPackage } from "./write/catalog.js";
import type { Files } from "./write/files.js";
import { groupPackage } from "./write/group-package.js";
import { pulumiFacts } from "./write/pulumi.js";

/** Every generated file of the repository at `root`, as it should be. */
export async function generate(root: string): Promise<Files> {
  const snapshot = readSnapshot();
  const groups = buildModel(snapshot, await loadCorrections());
  return new Map([
    ...[...groups].flatMap(([folder, group]) => [...groupPackage(root, folder, group)]),
    ...catalogPackage(root, groups, newestRelease(snapshot)),
    ...pulumiFacts(groups),
  ]);
}
