import type { Comparison, Unit } from "./row.js";

export function meetsTarget({ ours, theirs, target }: Comparison): boolean {
  return "atMost" in target ? ours / theirs <= target.atMost : ours / theirs >= target.atLeast;
}

function amount(value: number, unit: Unit): string {
  if (unit === "bytes") return value < 1e6 ? `${(value / 1e3).toFixed(1)} kB` : `${(value / 1e6).toFixed(1)} MB`;
  return `${Math.round(value).toLocaleString("en-US")}${unit === "ms" ? " ms" : "/s"}`;
}

export const tableHead: string =
  "| Row | Work | Against | Ours | Theirs | Ratio | Target | Met | Note |\n" +
  "| --- | --- | --- | ---: | ---: | ---: | --- | --- | --- |";

/** A line of a Markdown table, ready for docs/performance.md. */
export function tableLine(name: string, comparison: Comparison): string {
  const { work, against, unit, ours, theirs, target, note = "" } = comparison;
  const cells = [
    `\`${name}\``,
    work,
    against,
    amount(ours, unit),
    amount(theirs, unit),
    `${(ours / theirs).toFixed(2)}×`,
    "atMost" in target ? `≤ ${target.atMost}×` : `≥ ${target.atLeast}×`,
    meetsTarget(comparison) ? "yes" : "**no**",
    note,
  ];
  return `| ${cells.join(" | ")} |`;
}
