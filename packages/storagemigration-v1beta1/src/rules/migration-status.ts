import { allChanges, type ChangeCheck, changes } from "@kubewright/core-utils/rules";

interface Status {
  resourceVersion?: string;
  conditions?: { type?: string; status?: string }[];
}

const outcomes = ["Succeeded", "Failed"];

const holds = (status: Status | undefined, type: string): boolean =>
  status?.conditions?.find((condition) => condition.type === type)?.status === "True";

const isCounter = (text: string): boolean => /^\+?\d+$|^-0+$/.test(text) && BigInt(text) < 2n ** 63n;

const resourceVersion: ChangeCheck<string | undefined> = (after, before, at) => {
  if (after && !isCounter(after)) at.invalid("must be a whole number, 0 or more");
  if (before && after !== before) at.invalid("cannot be changed once it is set");
};

const progress: ChangeCheck<Status | undefined> = (after, before, at) => {
  if (["Running", ...outcomes].filter((type) => holds(after, type)).length > 1) {
    at.field("conditions").invalid("can have only one of Running, Succeeded and Failed true");
  }
  for (const type of outcomes) {
    if (holds(before, type) && !holds(after, type)) at.field("conditions").invalid(`must keep ${type} true`);
  }
};

export const migrationStatusUpdate: ChangeCheck<Status | undefined> = allChanges(
  changes<Status>({ resourceVersion }),
  progress,
);
