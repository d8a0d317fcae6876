import { compareQuantities, quote } from "@kubewright/core-utils";
import type { Pod } from "@kubewright/core-v1";
import type { Finding } from "../plugin.js";
import type { Range } from "./range.js";

const SIDES = [
  { side: "requests", from: "defaultRequest", word: "request" },
  { side: "limits", from: "default", word: "limit" },
] as const;

/**
 * Fills in what each container leaves out, and records that in the server's annotation. Gives each request that now
 * lies above its limit: validation refuses that, and cannot say where the limit came from.
 */
export function fillDefaults({ metadata = {}, spec }: Pod, { name: rangeName, limits }: Range): Finding[] {
  const items = limits.filter(({ type }) => type === "Container");
  const record: string[] = [];
  const findings: Finding[] = [];
  for (const list of ["containers", "initContainers"] as const) {
    spec?.[list]?.forEach((container, index) => {
      for (const { side, from, word } of SIDES) {
        const own = container.resources?.[side] ?? {};
        const offered = items.flatMap((item) => Object.entries(item[from] ?? {}));
        const added = Object.fromEntries(offered.filter(([name]) => own[name] === undefined));
        const names = Object.keys(added).sort();
        if (names.length === 0) continue;
        container.resources = { ...container.resources, [side]: { ...own, ...added } };
        record.push(
          `${names.join(", ")} ${word} for ${list === "containers" ? "" : "init "}container ${container.name}`,
        );
        for (const [name, limit] of side === "limits" ? Object.entries(added) : []) {
          if (compareQuantities(container.resources.requests?.[name] ?? 0, limit) <= 0) continue;
          const message = `is ${limit} by default, from the LimitRange ${quote(rangeName)}; set it to at least the request`;
          findings.push({ path: ["spec", list, index, "resources", "limits", name], message });
        }
      }
    });
  }
  if (record.length > 0) {
    const annotation = `LimitRanger plugin set: ${record.join("; ")}`;
    metadata.annotations = { ...metadata.annotations, "kubernetes.io/limit-ranger": annotation };
  }
  return findings;
}
