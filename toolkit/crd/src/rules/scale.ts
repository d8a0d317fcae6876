import type { Place } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { isInt64 } from "../json.js";

/** Where the scale subresource finds its values, such as `.spec.replicas`. */
export interface ScalePaths {
  readonly specReplicasPath: string;
  readonly statusReplicasPath: string;
  readonly labelSelectorPath?: string;
}

function checkPath(root: unknown, path: string, top: Place, wanted: string, fits: (value: unknown) => boolean): void {
  const keys = path.replace(/^\./, "").split(".");
  top.separately(() => {
    let value = root;
    for (const key of keys) {
      if (value === undefined || value === null) return;
      value = isObject(value) ? value[key] : Number.NaN;
    }
    if (value === undefined || fits(value)) return;
    top
      .inside(...keys)
      .called(path)
      .invalid(`must be ${wanted}, since the scale subresource reads it`);
  });
}

export function checkScale(paths: ScalePaths, object: unknown, top: Place): void {
  const isCount = (value: unknown) => isInt64(value) && value >= 0 && value < 2 ** 31;
  for (const path of [paths.specReplicasPath, paths.statusReplicasPath]) {
    checkPath(object, path, top, "a whole number from 0 to 2147483647", isCount);
  }
  if (paths.labelSelectorPath) {
    checkPath(object, paths.labelSelectorPath, top, "a string", (value) => typeof value === "string");
  }
}
