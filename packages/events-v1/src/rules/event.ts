import {
  all,
  atLeast,
  type ChangeCheck,
  type Check,
  changes,
  type Draft,
  fields,
  ifAbsent,
  immutable,
  must,
  orEmpty,
  orZero,
  placed,
  type Rule,
  ratcheting,
  renamed,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import {
  checkSubjectNamespace,
  dropUnsetTimes,
  isTimeSet,
  note,
  reporter,
  shortText,
} from "@kubewright/core-v1/shared/events";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Event, EventSeries } from "../generated/types.js";

// The server names the fields of this kind as v1 does.

const requiredTime: Check<string> = ifAbsent(
  (at) => at.required(),
  (time, at) => isTimeSet(time) || at.required("must be a time after the year 1"),
);

const series: Rule<EventSeries> = fields({ count: orZero(atLeast(2)), lastObservedTime: requiredTime });

const subjectNamespace: Rule<Event> = ({ metadata, regarding, eventTime }, at) =>
  checkSubjectNamespace(
    { own: metadata?.namespace, about: regarding?.namespace, hasEventTime: isTimeSet(eventTime) },
    at.field("regarding").called("involvedObject").field("namespace"),
  );

function retired<Value>(serverName: string, isSet: (value: Value) => unknown): Check<Value> {
  return placed(
    (at) => at.called(serverName),
    must<Value>((value) => !isSet(value), "must be left out of a new Event"),
  );
}

function immutableAs(serverName: string): ChangeCheck<unknown> {
  return (after, before, at) => immutable(after, before, at.called(serverName));
}

export const eventRules: KindRules<Event> = {
  laxNameOnUpdate: true,
  // A create refuses even the time that means "none"; an update takes it as no change.
  prepare(event, _release, previous) {
    if (previous) dropUnsetTimes(event, "deprecatedFirstTimestamp", "deprecatedLastTimestamp");
  },
  always: all(
    subjectNamespace,
    fields({ series: ratcheting((old: Draft<Event>) => (given) => sameValue(given, old.series), series) }),
    when(
      ({ eventTime }) => isTimeSet(eventTime),
      fields({
        reportingController: reporter,
        reportingInstance: shortText,
        action: shortText,
        reason: shortText,
        note: renamed("message", note),
      }),
    ),
  ),
  create: fields({
    eventTime: requiredTime,
    type: orEmpty(must((type) => type === "Normal" || type === "Warning", "must be Normal or Warning")),
    deprecatedCount: retired("count", Boolean),
    deprecatedFirstTimestamp: retired("firstTimestamp", Boolean),
    deprecatedLastTimestamp: retired("lastTimestamp", Boolean),
    deprecatedSource: retired("source", ({ component, host }) => component ?? host),
  }),
  update: changes({
    action: immutable,
    deprecatedCount: immutableAs("count"),
    deprecatedFirstTimestamp: immutableAs("firstTimestamp"),
    deprecatedLastTimestamp: immutableAs("lastTimestamp"),
    deprecatedSource: immutableAs("source"),
    eventTime: immutable,
    note: immutableAs("message"),
    reason: immutable,
    regarding: immutableAs("involvedObject"),
    related: immutable,
    reportingController: immutable,
    reportingInstance: immutable,
    type: immutable,
  }),
};
