import type { CheckIssue } from "@kubewright/check";
import { pathInApplied } from "@kubewright/merge/shared";
import type { ApiObject, Rehearsal, Writer } from "@kubewright/sandbox/shared";
import { controllerOf } from "../controllers/controllers.js";
import type { Made } from "../controllers/made.js";
import { admit } from "../deploy/admit.js";
import type { Stage } from "../deploy/stage.js";
import { identityOf, type Subject } from "../deploy/subject.js";
import { movedTo, softened } from "../issues.js";
import type { Dependents } from "./dependents.js";
import { traced } from "./trace.js";

export interface Workload {
  readonly subject: Subject;
  readonly stored: ApiObject;
}

export interface Manner extends Pick<Writer, "dryRun" | "isUnjudged"> {
  /** Nothing is made now, so a refusal is a warning with this remark. */
  readonly unless?: string | undefined;
}

const NOT_STARTED = "once it is started or scaled up";

/** Has controllers make what a workload asks for, down to its Pods' claims. Gives issues with paths into the subject. */
export async function makeAll(
  stage: Stage,
  dependents: Dependents,
  { subject, stored }: Workload,
  manner: Manner = {},
): Promise<CheckIssue[]> {
  const { cluster } = stage;
  const issues: CheckIssue[] = [];

  async function makeFor(owner: ApiObject, above: readonly Made[], times: number): Promise<void> {
    for (const made of (await controllerOf(owner)?.make(owner, cluster)) ?? []) {
      const { object } = made;
      const [chain, count] = [[...above, made], made.count * times];
      const dryRun = manner.dryRun || count === 0;
      if (!dryRun && object.metadata.name) await cluster.drop(object);
      const send = (writer: Writer) =>
        cluster.create(object, {
          ...writer,
          ...(manner.isUnjudged && { isUnjudged: true, errorsOf: undefined }),
          replicas: count,
          dryRun,
        });
      const trace = (issue: CheckIssue): CheckIssue => {
        const { path, ...rest } = traced(chain, issue);
        return movedTo(pathInApplied(subject.definition, stored, subject.object, path), rest);
      };
      const attempt = await admit(stage, subject, { object, send, trace, isChecked: made.isValid });
      for (const issue of attempt.issues)
        issues.push(count > 0 ? issue : softened(issue, manner.unless ?? NOT_STARTED));
      // A controller gets no further than its first refusal.
      if (!attempt.object) return;
      if (!dryRun) dependents.add(identityOf(owner), { object: attempt.object, count });
      if (count > 0) stage.onStored?.(subject.given, attempt.object, count);
      await makeFor(attempt.object, chain, count);
    }
  }

  await makeFor(stored, [], manner.unless ? 0 : 1);
  return issues;
}

/** How many Pods a workload asks for at once. */
export async function podsWanted(cluster: Rehearsal, owner: ApiObject): Promise<number> {
  const last = (await controllerOf(owner)?.make(owner, cluster))?.at(-1);
  if (!last || owner.kind === "Pod") return 0;
  return last.object.kind === "Pod" ? last.count : podsWanted(cluster, last.object);
}
