import type { Trial } from "./trial.js";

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

export function tally(trials: readonly Trial[]): Tally {
  const compared = trials.filter((trial) => !trial.leftOut);
  const accepted = compared.filter((trial) => trial.server.valid);
  const refused = compared.filter((trial) => !trial.server.valid);
  const withCauses = refused.filter((trial) => trial.server.causes.length > 0);
  const having = (among: Trial[], ...faults: string[]) =>
    among.filter((trial) => faults.includes(trial.disagreement?.fault ?? "none")).length;
  return {
    cases: compared.length,
    leftOut: trials.length - compared.length,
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
