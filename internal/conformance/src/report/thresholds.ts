import type { Report } from "../run/run.js";
import { percent } from "../run/tally.js";

/** The ways in which a run falls below the project's bar. None means that it passed. */
export function shortfalls({ mode, total }: Report): string[] {
  const none = (what: string, count: number) => (count > 0 ? [`${what}: ${count}`] : []);
  const atLeast = (least: number, what: string, part: number, whole: number) =>
    percent(part, whole) < least ? [`${what}: ${percent(part, whole)}% is below ${least}%`] : [];
  return [
    ...(total.cases === 0 ? ["no case was compared"] : []),
    ...none("crashes", total.crashes),
    ...none("false rejects", total.falseRejects),
    ...(mode === "create"
      ? [
          ...atLeast(98.5, "caught", total.caught, total.refused),
          ...atLeast(98, "right field", total.rightField, total.withCauses),
          ...atLeast(90, "same causes", total.sameCauses, total.withCauses),
        ]
      : atLeast(98, "agreed", total.agreed, total.cases)),
  ];
}
