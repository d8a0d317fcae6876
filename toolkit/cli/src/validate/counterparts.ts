/** Which file of the old side stands where a file of the new side does. */
import { basename, dirname, resolve, sep } from "node:path";
import type { Source } from "@kubewright/sources";

/** The folder of a source, below the path that the user named. */
export function folderOf({ relativePath }: Source): string {
  return dirname(relativePath);
}

function foldersUpFrom({ name }: Source): string[] {
  return dirname(resolve(name)).split(sep).reverse();
}

/** The names of the folders count most, so that `new/prod` finds `old/prod` also when all of `old` is given. */
function likeness(a: Source, b: Source): number {
  const [ours, theirs] = [foldersUpFrom(a), foldersUpFrom(b)];
  const firstDifference = ours.findIndex((folder, index) => folder !== theirs[index]);
  const sameFolders = firstDifference < 0 ? ours.length : firstDifference;
  return 4 * sameFolders + 2 * Number(folderOf(a) === folderOf(b)) + Number(basename(a.name) === basename(b.name));
}

/** Those candidates whose paths are most like that of `source`. */
export function nearestTo<T extends { readonly source: Source }>(
  source: Source,
  candidates: readonly T[],
): readonly T[] {
  if (candidates.length < 2) return candidates;
  const scores = candidates.map((candidate) => likeness(source, candidate.source));
  const best = scores.reduce((a, b) => Math.max(a, b));
  return candidates.filter((_, index) => scores[index] === best);
}
