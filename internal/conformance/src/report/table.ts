import type { Report } from "../run/run.js";
import { percent, type Tally } from "../run/tally.js";

type Column = readonly [title: string, cell: (tally: Tally) => string | number];

const share = (part: number, whole: number) => (whole === 0 ? "n/a" : `${percent(part, whole)}%`);

const cases: Column = ["Cases", (t) => t.cases];
const agreed: Column = ["Agreed", (t) => share(t.agreed, t.cases)];
const leftOut: Column = ["Left out", (t) => t.leftOut];
const verdictColumns: readonly Column[] = [
  ["Accepted", (t) => t.accepted],
  ["False rejects", (t) => t.falseRejects],
  ["Refused", (t) => t.refused],
  ["Caught", (t) => share(t.caught, t.refused)],
  ["Right field", (t) => share(t.rightField, t.withCauses)],
  ["Same causes", (t) => share(t.sameCauses, t.withCauses)],
];

/** The results as a Markdown table. */
export function formatTable(report: Report, by: "group" | "kind" = "group"): string {
  const columns = [cases, agreed, ...(report.mode === "defaults" ? [] : verdictColumns), leftOut];
  const rows = [...(by === "group" ? report.groups : report.kinds), ["**all**", report.total] as const];
  return [
    [by === "group" ? "Group" : "Kind", ...columns.map(([title]) => title)],
    ["---", ...columns.map(() => "--:")],
    ...rows.map(([name, tally]) => [name, ...columns.map(([, cell]) => cell(tally))]),
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
