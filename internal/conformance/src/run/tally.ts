import type { Comparison } from "./comparison.js";

/** Counts of cases. `accepted`, `refused` and `withCauses` are the server's side. */
export interface Tally {
  cases: number;
  leftOut: number;
  agreed: number;
  crashes: number;
  accepted: number;
  falseRejects: number;
  refused: number;
  caught: number;
  withCauses: number;
  rightField: number;
  sameCauses: number;
}

export function tally(comparisons: readonly Comparison[]): Tally {
  const compared = comparisons.filter((comparison) => !comparison.leftOut);
  const accepted = compared.filter((comparison) => comparison.server.valid);
  const refused = compared.filter((comparison) => !comparison.server.valid);
  const withCauses = refused.filter((comparison) => comparison.server.causes.length > 0);
  const having = (among: Comparison[], ...faults: string[]) =>
    among.filter((comparison) => faults.includes(comparison.disagreement?.fault ?? "none")).length;
  return {
    cases: compared.length,
    leftOut: comparisons.length - compared.length,
    agreed: having(compared, "none", "wrong field", "different causes"),
    crashes: having(compared, "crash"),
    accepted: accepted.length,
    falseRejects: having(accepted, "false reject"),
    refused: refused.length,
    caught: refused.length - having(refused, "false accept", "crash"),
    withCauses: withCauses.length,
    rightField: having(withCauses, "none", "different causes"),
    sameCauses: having(withCauses, "none"),
  };
}

/** Rounded down, so that 100 means all. */
export const percent = (part: number, whole: number): number =>
  whole === 0 ? 100 : Math.floor((10_000 * part) / whole) / 100;
