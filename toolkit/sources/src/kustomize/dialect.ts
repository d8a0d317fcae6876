import type { Fields } from "@kubewright/core-utils/rules";
import { linesOf, type Manifest } from "@kubewright/manifests";
import { mapScalars } from "../values.js";

const OLD_BOOLEAN = /^(?:y|n|yes|no|on|off)\b/i;

/** Where Kustomize reads YAML unlike kubectl: `yes` and `off` are strings, and so is each of an object's annotations. */
export function asKustomizeReads(object: Fields, written: Pick<Manifest, "document" | "locate">): Fields {
  const { document } = written;
  let lines: string[] | undefined;
  return mapScalars(object, (value, path) => {
    if (typeof value === "string" || typeof value === "symbol") return value;
    if (path.length === 3 && path[0] === "metadata" && path[1] === "annotations") return String(value);
    if (typeof value !== "boolean") return value;
    lines ??= linesOf(document.text);
    const { line, column } = written.locate(path);
    return OLD_BOOLEAN.exec(lines[line - document.line]?.slice(column - 1) ?? "")?.[0] ?? value;
  }) as Fields;
}
