import type { Comparison, Unit } from "./row.js";

function amount(value: number, unit: Unit): string {
  if (unit === "bytes") return value < 1e6 ? `${(value / 1e3).toFixed(1)} kB` : `${(value / 1e6).toFixed(1)} MB`;
  return `${Math.round(value).toLocaleString("en-US")}${unit === "ms" ? " ms" : "/s"}`;
}

export const tableHead: string =
  "| Row | Work | Against | Ours | Theirs | Ratio | Note |\n| --- | --- | --- | ---: | ---: | ---: | --- |";

/** A line of a Markdown table, ready for docs/performance.md. */
export function tableLine(name: string, comparison: Comparison): string {
  const { work, against, unit, ours, theirs, note = "" } = comparison;
  const cells = [
    `\`${name}\``,
    work,
    against,
    amount(ours, unit),
    amount(theirs, unit),
    `${(ours / theirs).toFixed(2)}×`,
    note,
  ];
  return `| ${cells.join(" | ")} |`;
}
