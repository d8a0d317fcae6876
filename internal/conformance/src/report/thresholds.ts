import type { Mode } from "../run/comparison.js";
import type { Report } from "../run/run.js";
import { percent } from "../run/tally.js";

interface Thresholds {
  readonly agreed: number;
  readonly rightField?: number;
  readonly sameCauses?: number;
  /** The share of cases that must be compared, and not left out. */
  readonly compared?: number;
}

/** In percent, just under the figures in docs/conformance.md. */
const thresholds: Readonly<Record<Mode, Thresholds>> = {
  create: { agreed: 99.97, rightField: 99.95, sameCauses: 99.8, compared: 99.8 },
  update: { agreed: 99.95, rightField: 99.9, sameCauses: 99.8, compared: 99.8 },
  // What the server refuses has no defaults, so about half of these cases are left out.
  defaults: { agreed: 99.97 },
  cel: { agreed: 99.95, rightField: 99.95, sameCauses: 99.9, compared: 99.9 },
};

/** Gates bring in the PodCertificateRequest, whose signature only the server verifies. */
const withGates: Partial<Thresholds> = { agreed: 99.5, rightField: 99.5, sameCauses: 99.5 };

/** The ways in which a run falls below the project's bar. None means that it passed. */
export function shortfalls({ mode, total, featureGates }: Pick<Report, "mode" | "total" | "featureGates">): string[] {
  const least = { ...thresholds[mode], ...(featureGates && mode === "create" && withGates) };
  const none = (what: string, count: number) => (count > 0 ? [`${what}: ${count}`] : []);
  // The misses allowed are rounded up, or in a short run one rare case would count for too much.
  const atLeast = (bar: number | undefined, what: string, part: number, whole: number) =>
    bar !== undefined && whole - part > Math.ceil((whole * (100 - bar)) / 100)
      ? [`${what}: ${percent(part, whole)}% is below ${bar}%`]
      : [];
  return [
    ...(total.cases === 0 ? ["no case was compared"] : []),
    ...none("crashes", total.crashes),
    ...none("false rejects", total.falseRejects),
    ...atLeast(least.agreed, "agreed", total.agreed, total.cases),
    ...atLeast(least.rightField, "right field", total.rightField, total.withCauses),
    ...atLeast(least.sameCauses, "same causes", total.sameCauses, total.withCauses),
    ...atLeast(least.compared, "compared", total.cases, total.cases + total.leftOut),
  ];
}
