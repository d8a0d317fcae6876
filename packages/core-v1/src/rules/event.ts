import { pathSegment } from "@kubewright/core-utils";
import { all, fields, type Rule, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Event } from "../generated/types.js";
import { checkSubjectNamespace, note, reporter, shortText } from "./event-report.js";
import { dropUnsetTimes, isTimeSet } from "./times.js";

const subjectNamespace: Rule<Event> = ({ metadata, involvedObject, eventTime }, at) =>
  checkSubjectNamespace(
    { own: metadata?.namespace, about: involvedObject?.namespace, hasEventTime: isTimeSet(eventTime) },
    at.field("involvedObject", "namespace"),
  );

export const eventRules: KindRules<Event> = {
  name: pathSegment,
  anyFinalizers: true,
  stored: (event) => dropUnsetTimes(event, "eventTime", "firstTimestamp", "lastTimestamp"),
  always: all(
    subjectNamespace,
    when(
      ({ eventTime }) => isTimeSet(eventTime),
      fields({
        reportingComponent: reporter,
        reportingInstance: shortText,
        action: shortText,
        reason: shortText,
        message: note,
      }),
    ),
  ),
};
