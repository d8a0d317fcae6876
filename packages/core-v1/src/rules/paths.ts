/** Paths on a node or inside a volume. */
import { all, type Check, must } from "@kubewright/core-utils/rules";

export const noParentSteps: Check<string> = must(
  (path) => !path.includes("..") || !path.split("/").includes(".."),
  'must be a path without ".." as a step',
);

export const absolutePath: Check<string> = must((path) => path.startsWith("/"), 'must begin with "/"');

/** A relative path that stays inside its volume. */
export const relativePath: Check<string> = all(
  must((path) => !path.startsWith("/"), 'must be relative to the volume, with no "/" first'),
  noParentSteps,
);

/** A file that the kubelet writes into a volume, where names that begin with ".." are its own. */
export const volumeFilePath: Check<string> = all(
  relativePath,
  must((path) => !path.startsWith("..") || path.startsWith("../"), 'must begin with something other than ".."'),
);
