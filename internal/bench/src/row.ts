export type Unit = "ms" | "bytes" | "per second";

/** One of our figures beside what it is held against. */
export interface Comparison {
  readonly work: string;
  readonly against: string;
  readonly unit: Unit;
  readonly ours: number;
  readonly theirs: number;
  readonly note?: string;
}

export interface Setting {
  /** A temporary folder that is this row's alone. */
  readonly folder: string;
  /** Replaces the row's own number of rounds. */
  readonly rounds: number | undefined;
}

export type Row = (setting: Setting) => Promise<Comparison[]>;
