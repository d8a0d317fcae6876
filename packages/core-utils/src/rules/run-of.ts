import { markStruct } from "../data.js";
import type { Place } from "./place.js";
import { Run } from "./run.js";

/** The run, for the rules that are first to meet an object. Another copy of this package may have decoded it. */
export function runOf({ run }: Place): Run {
  if (!((run as object) instanceof Run)) markStruct(run.root);
  return run;
}
