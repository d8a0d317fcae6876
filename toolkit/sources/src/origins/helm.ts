/** From Helm's output back to a template. */
import { linesOf, type ManifestEntry, type Position, spanAt } from "@kubewright/manifests";
import { textOfFile } from "../files.js";
import type { Location, Origin } from "../inputs/input.js";

/** The path in a document's `# Source:` comment, which starts with the chart's name. */
export function sourceCommentOf(text: string): string | undefined {
  return /^(?:---.*\r?\n|\s)*# Source: (\S.*?)\s*$/m.exec(text.slice(0, 1000))?.[1];
}

function keyOf(line: string): string | undefined {
  return /^[\s-]*([\w./-]+):(?:\s|$)/.exec(line)?.[1];
}

/**
 * Helm keeps no lines, so this looks for the rendered line in the template, or else for its key. Of several such lines
 * it takes the one whose neighbours above are most alike.
 */
function lineInTemplate(template: readonly string[], rendered: readonly string[], row: number): number {
  const likeness = (ours = "", theirs = ""): number => {
    if (ours.trim() === theirs.trim()) return ours.trim() === "" ? 0 : 2;
    return keyOf(ours) !== undefined && keyOf(ours) === keyOf(theirs) ? 1 : 0;
  };
  const scores = template.map((line, index) => {
    const own = likeness(line, rendered[row]);
    const context = [1, 2, 3].map((back) => likeness(template[index - back], rendered[row - back]));
    return own && context.reduce((sum, one) => sum + one, own * 10);
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  if (best > 0) return scores.indexOf(best);
  // What `toYaml` or `include` wrote is found by the key that it stands under.
  const indent = rendered[row]?.search(/[^\s-]/) ?? 0;
  const parent = rendered.findLastIndex((line, index) => index < row && keyOf(line) && line.search(/[^\s-]/) < indent);
  return parent < 0 ? 0 : lineInTemplate(template, rendered, parent);
}

/** @param file the template, as reports name it; it need not exist */
export function originInTemplate(file: string, entry: ManifestEntry): Origin {
  const { document } = entry;
  const template = linesOf(textOfFile(file));
  const rendered = linesOf(document.text);
  function locationOf(position: Position): Location {
    const row = lineInTemplate(template, rendered, position.line - document.line);
    const text = template[row] ?? "";
    const column = Math.max(text.search(/\S/), 0) + 1;
    return {
      file,
      span: { line: row + 1, column, endLine: row + 1, endColumn: Math.max(text.trimEnd().length, column) + 1 },
    };
  }
  return {
    start: locationOf(entry.error ?? entry.locate([])),
    locate: (path, part) => locationOf(spanAt(document, entry.error ?? entry.locate(path, part))),
  };
}
