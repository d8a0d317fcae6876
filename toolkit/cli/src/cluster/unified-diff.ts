import type { Diff, PruneDiff } from "@kubewright/client";
import { toYaml } from "@kubewright/manifests";
import { structuredPatch } from "diff";
import { escapeText } from "../terminal/escape.js";
import type { Style } from "../terminal/style.js";

/** Finding the shortest diff is quadratic. Past this many changed lines, the whole object is shown as replaced. */
const MOST_EDITS = 2000;

/** A difference as `diff -u` shows it, between the two states in YAML. */
export function unifiedDiff(label: string, { before, after }: Diff | PruneDiff, style: Style): string {
  const [oldText, newText] = [before ? toYaml(before) : "", after ? toYaml(after) : ""];
  const shortest = structuredPatch("", "", oldText, newText, "", "", { context: 3, maxEditLength: MOST_EDITS });
  const lines = [
    style("bold", escapeText(`--- ${label} (${before ? "live" : "absent"})`)),
    style("bold", escapeText(`+++ ${label} (${after ? "applied" : "pruned"})`)),
    ...(shortest?.hunks ?? [replacement(oldText, newText)]).flatMap((hunk) => [
      style(
        "cyan",
        `@@ -${hunk.oldLines && hunk.oldStart},${hunk.oldLines} +${hunk.newLines && hunk.newStart},${hunk.newLines} @@`,
      ),
      ...hunk.lines
        .map(escapeText)
        .map((line) => (line[0] === " " ? line : style(line[0] === "+" ? "green" : "red", line))),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}

function replacement(oldText: string, newText: string) {
  const marked = (text: string, mark: string) =>
    text
      .split("\n")
      .slice(0, -1)
      .map((line) => mark + line);
  const [removed, added] = [marked(oldText, "-"), marked(newText, "+")];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}
