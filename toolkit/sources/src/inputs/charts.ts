import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { isFile } from "../files.js";
import { remembered } from "../values.js";

export const CHART_FILE = "Chart.yaml";

export function isChart(folder: string): boolean {
  return isFile(join(folder, CHART_FILE));
}

/** Tells which files belong to Helm charts. */
export class Charts {
  private readonly chartByFolder = new Map<string, string | undefined>();

  /** The folder of the innermost chart that holds a folder. */
  around(folder: string): string | undefined {
    return remembered(this.chartByFolder, folder, () => {
      if (isChart(folder)) return folder;
      return dirname(folder) === folder ? undefined : this.around(dirname(folder));
    });
  }

  /** Whether a file means something only to Helm. A chart's `crds` are plain manifests. */
  owns(file: string): boolean {
    const path = resolve(file);
    // Most paths are ruled out without asking the file system.
    if (!/templates|values|\bci\b|Chart\.yaml/i.test(path)) return false;
    const chart = this.around(dirname(path));
    if (chart === undefined) return false;
    const [top = "", ...below] = relative(chart, path).split(sep);
    if (below.length > 0) return top === "templates" || top === "ci";
    return /values/i.test(top) || basename(path) === CHART_FILE;
  }
}
