import type { UpdateRule } from "@kubewright/core-utils/rules";
import { workloadStatus } from "@kubewright/core-v1/shared/pods";
import type { Job } from "../generated/types.js";

/** From this release on, controllers other than the built-in one write a Job's status, so the server checks more. */
const checkedSince = 32;
const INDEXES = /^\+?\d+(?:-\+?\d+)?(?:,\+?\d+(?:-\+?\d+)?)*$/;

/** A Job's counts, and the form of its lists of indexes. Each is checked only when it changes. */
export const jobStatus: UpdateRule<Job> = (after, before, top) => {
  workloadStatus(after, before, top);
  if (top.release < checkedSince) return;
  const { spec, status = {} } = after;
  const old = before.status ?? {};
  const at = top.field("status");
  const { ready = 0, active = 0 } = status;
  if (ready > active && (ready !== (old.ready ?? 0) || active !== (old.active ?? 0))) {
    at.field("ready").invalid("must not exceed status.active");
  }
  const lists = [
    ["completedIndexes", spec?.completionMode === "Indexed", "is only for an Indexed Job"],
    ["failedIndexes", spec?.backoffLimitPerIndex !== undefined, "is only for a Job with backoffLimitPerIndex"],
  ] as const;
  for (const [name, isAllowed, message] of lists) {
    const text = status[name];
    if (!text || text === old[name]) continue;
    if (!isAllowed) at.field(name).invalid(message);
    else if (!INDEXES.test(text)) at.field(name).invalid("must list indexes and ranges, such as 1,3-5");
  }
};
