/** The rules for events, for Kubewright's other packages. */

export { checkSubjectNamespace, note, reporter, shortText } from "../rules/event-report.js";
export { dropUnsetTimes, isTimeSet } from "../rules/times.js";
