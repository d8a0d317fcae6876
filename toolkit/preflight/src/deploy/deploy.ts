import type { Checker, CheckIssue } from "@kubewright/check";
import { applyStages } from "@kubewright/client/shared";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { type ApiObject, Rehearsal } from "@kubewright/sandbox/shared";
import { controllerOf } from "../controllers/controllers.js";
import { surveyOf } from "../existing-cluster/survey.js";
import { isError, softened, withoutRepeats } from "../issues.js";
import { checkLinks } from "../links/check-links.js";
import type { LinkedInput } from "../links/deploy.js";
import type { PreflightOptions } from "../types.js";
import { checkHeadroom } from "../workloads/headroom.js";
import type { Workload } from "../workloads/make.js";
import { Workloads } from "../workloads/workloads.js";
import { namesOf } from "./absent.js";
import { applyInput } from "./apply.js";
import { hold, holdExisting, itemsOf } from "./existing.js";
import { isLaterHook } from "./hooks.js";
import { parseNodePortRange } from "./node-ports.js";
import { Stage } from "./stage.js";
import { identityOf, type Subject, type Submission, subjectOf } from "./subject.js";

export interface DeployOptions extends Omit<PreflightOptions, "kinds" | "definitions" | "fromCluster"> {
  /** The one that gave the submissions their verdicts. */
  readonly checker: Checker;
  /** For the tester, which compares what is stored with what a real cluster stores. */
  readonly onStored?: Stage["onStored"];
}

export interface Findings {
  /** For each submission, what its verdict does not say yet. */
  readonly issues: readonly (readonly CheckIssue[])[];
  readonly unchecked: readonly string[];
}

/** What becomes of one submission. */
interface Course {
  readonly submission: Submission;
  /** Absent if the cluster stores no such kind. */
  readonly subject: Subject | undefined;
  stored?: ApiObject | undefined;
  issues: readonly CheckIssue[];
}

async function openStage(options: DeployOptions): Promise<Stage> {
  const { kubernetesVersion, featureGates, podSecurity, checker } = options;
  const unchecked = new Set<string>();
  const cluster = await Rehearsal.open({
    kubernetesVersion,
    featureGates,
    podSecurity,
    findKind: checker.findKind,
    onUnknown: ({ message }) => unchecked.add(message),
  });
  return new Stage({ cluster, checker, unchecked });
}

async function courseOf(stage: Stage, submission: Submission, namespace: string): Promise<Course> {
  const { object, status, issues } = submission;
  const subject = await subjectOf(stage.cluster, object, submission.namespace || namespace, issues);
  if (subject) {
    // What is invalid has been reported, and is no reason to blame another object too.
    stage.doubts.notice(subject, status === "invalid");
    if (status === "invalid" || subject.unknowns.length > 0) stage.presumed.push(namesOf(subject));
  }
  return { submission, subject, issues: [] };
}

async function applyAll(
  stage: Stage,
  courses: readonly Course[],
  existing: ReadonlyMap<string, Subject>,
  options: DeployOptions,
): Promise<void> {
  const earlier = new Map(existing);
  const apply = async (course: Course, subject: Subject): Promise<void> => {
    const identity = identityOf(subject.object);
    const { object, issues } = await applyInput(stage, subject, earlier.get(identity), options);
    Object.assign(course, { stored: object, issues });
    if (object) stage.onStored?.(subject.given, object, 1);
    // A second input of this name is for the links to report, and is no update.
    if (object) earlier.delete(identity);
  };
  const inputs = courses.flatMap((course) => (course.subject ? { ...course.subject, course } : []));
  for (const together of applyStages(inputs)) {
    for (const input of together) {
      const { status } = input.course.submission;
      if (status === "skipped") await hold(stage, input);
      else if (status === "valid") await apply(input.course, input);
    }
    // Those of one stage are sent at once, so none can be blamed for coming before what it needs.
    for (const input of together) {
      const lacks = input.course.issues.some((issue) => isError(issue) && issue.reason === "FieldValueNotFound");
      if (lacks) await apply(input.course, input);
    }
  }
}

/** The inputs that the cluster has taken, by identity. */
function takenOf(courses: readonly Course[]): Map<string, Workload & { course: Course }> {
  const taken = new Map<string, Workload & { course: Course }>();
  for (const course of courses) {
    const { subject, stored } = course;
    if (subject && stored) taken.set(identityOf(stored), { subject, stored, course });
  }
  return taken;
}

async function startAll(stage: Stage, workloads: Workloads, courses: readonly Course[]): Promise<void> {
  const taken = takenOf(courses);
  const started = [...taken.values()].filter(({ stored }) => controllerOf(stored));
  const issues = await workloads.start(started);
  for (const one of started) one.course.issues = [...one.course.issues, ...(issues.get(one) ?? [])];
  for (const [identity, warning] of await checkHeadroom(stage.cluster, workloads.dependents, taken)) {
    const course = taken.get(identity)?.course;
    if (course) course.issues = [...course.issues, warning];
  }
}

function asLinked({ submission, subject, stored }: Course, namespace: string): LinkedInput {
  const object: Fields = isObject(submission.object) ? submission.object : {};
  if (subject) return { object, namespace: subject.object.metadata.namespace ?? "", stored };
  const named = valueAt(object, ["metadata", "namespace"]);
  return { object, namespace: (typeof named === "string" && named) || submission.namespace || namespace };
}

/** Deploys checked objects into a sandbox, has their Pods made, and follows their references. */
export async function deploy(submissions: readonly Submission[], options: DeployOptions): Promise<Findings> {
  const namespace = options.namespace || "default";
  const nodePortRange = options.nodePortRange === undefined ? undefined : parseNodePortRange(options.nodePortRange);
  const stage = await openStage(options);
  stage.onStored = options.onStored;
  const items = itemsOf(options.existing ?? []);
  const survey = surveyOf(items, { ...options, submissions, namespace, doubts: stage.doubts });
  const given = survey?.existing ?? items;
  stage.knowledge = { complete: options.complete ?? survey !== undefined, isUnread: survey?.isUnread };
  const existing = await holdExisting(stage, given, namespace);
  const courses: Course[] = [];
  for (const submission of submissions) courses.push(await courseOf(stage, submission, namespace));

  const workloads = new Workloads(stage);
  await workloads.resume(
    existing,
    courses.flatMap(({ subject }) => subject ?? []),
  );
  await stage.cluster.adoptReportedUsage();
  const hooks = new Set(courses.filter(({ submission }) => isLaterHook(submission.object)));
  for (const together of [courses.filter((course) => !hooks.has(course)), [...hooks]]) {
    if (together.length === 0) continue;
    await applyAll(stage, together, existing, options);
    await startAll(stage, workloads, together);
  }

  const inputs = courses.map((course) => asLinked(course, namespace));
  const links = checkLinks({ inputs, existing: given, namespace, ...stage.knowledge, nodePortRange });
  const issues = courses.map((course, index) => {
    const { submission, issues: found } = course;
    const isSaid = ({ code, field }: CheckIssue) =>
      submission.issues.some((one) => one.code === code && one.field === field);
    const further = [survey?.issues[index] ?? [], links[index] ?? []].flat();
    const all = [...withoutRepeats(found.filter((issue) => !isSaid(issue))), ...further];
    return hooks.has(course) ? all.map((issue) => softened(issue, "once this hook is run")) : all;
  });
  return { issues, unchecked: [...(survey?.unchecked() ?? []), ...stage.remarks()] };
}
