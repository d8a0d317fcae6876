import type { UpdateRule } from "@kubewright/core-utils/rules";
import type { Job } from "../generated/types.js";

type Range = readonly [first: number, last: number];

/** Undefined unless the text lists rising indexes and ranges, all below the number of completions. */
function rangesOf(text: string, completions: number): Range[] | undefined {
  const ranges: Range[] = [];
  for (const part of text.split(",")) {
    const [, first, last] = /^\+?(\d+)(?:-\+?(\d+))?$/.exec(part) ?? [];
    const range = [Number(first), Number(last ?? first)] as const;
    const rises = range[0] > (ranges.at(-1)?.[1] ?? -1) && (last === undefined || range[1] > range[0]);
    if (!rises || range[1] >= completions) return undefined;
    ranges.push(range);
  }
  return ranges;
}

/** Each list is checked only when it changes. */
export const reportedIndexes: UpdateRule<Job> = ({ spec = {}, status = {} }, before, top) => {
  const at = top.field("status");
  const lists = [
    ["completedIndexes", spec.completionMode === "Indexed", "is only for an Indexed Job"],
    ["failedIndexes", spec.backoffLimitPerIndex !== undefined, "is only for a Job with backoffLimitPerIndex"],
  ] as const;
  const changed = lists.filter(([name]) => status[name] !== before.status?.[name]);
  const { completions } = spec;
  for (const [name, isAllowed, message] of changed) {
    const text = status[name];
    if (text !== undefined && !isAllowed) at.field(name).invalid(message);
    else if (text && completions !== undefined && !rangesOf(text, completions))
      at.field(name).invalid("must list rising indexes and ranges below spec.completions, such as 1,3-5");
  }
  if (changed.length === 0 || completions === undefined) return;
  const [completed = [], failed = []] = lists.map(([name]) => rangesOf(status[name] ?? "", completions));
  if (failed.some(([first, last]) => completed.some(([start, end]) => first <= end && start <= last)))
    at.field("failedIndexes").invalid("must not hold an index that is among completedIndexes");
};
