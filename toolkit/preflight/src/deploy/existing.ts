/** What the cluster holds before the deploy. */
import { describeIssue, isValidationError, quote } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { isError } from "../issues.js";
import { namesOf } from "./absent.js";
import type { Stage } from "./stage.js";
import { identityOf, type Subject, subjectOf } from "./subject.js";

/** Each list gives way to its items, which a server sends without their type. */
export function itemsOf(objects: readonly object[]): Fields[] {
  return objects.flatMap((object, index) => {
    if (!isObject(object)) throw new TypeError(`existing[${index}] must be an object`);
    const { apiVersion, kind, items } = object;
    if (typeof kind !== "string" || !kind.endsWith("List") || !Array.isArray(items)) return [object];
    const type = kind === "List" ? {} : { apiVersion, kind: kind.slice(0, -"List".length) };
    return itemsOf(items).map((item) => ({ ...type, ...item }));
  });
}

function cannotHold(stage: Stage, object: Fields, why: string): void {
  const [namespace, name] = ["namespace", "name"].map((key) => valueAt(object, ["metadata", key]));
  const path = [namespace, name].filter((part) => typeof part === "string").join("/");
  const kind = typeof object.kind === "string" ? object.kind : "object";
  stage.unchecked.add(`the ${kind} ${quote(path)} is left out of the cluster: ${why}`);
}

/** Stores the object as it is. Gives whether that could be done, and says why not. */
export async function hold(stage: Stage, subject: Subject): Promise<boolean> {
  let problem = subject.object.metadata.name ? undefined : "it has no name";
  try {
    if (!problem) await stage.cluster.hold(subject.object);
  } catch (error) {
    if (!isValidationError(error)) throw error;
    problem = error.issues.filter(isError).map(describeIssue)[0];
  }
  stage.doubts.notice(subject, problem !== undefined);
  if (problem !== undefined) cannotHold(stage, subject.given, problem);
  if (problem !== undefined || subject.unknowns.length > 0) stage.presumed.push(namesOf(subject));
  return problem === undefined;
}

/** Gives those that are held, by identity. Of two with one name, the later counts. */
export async function holdExisting(
  stage: Stage,
  objects: readonly Fields[],
  namespace: string,
): Promise<Map<string, Subject>> {
  const held = new Map<string, Subject>();
  for (const object of objects) {
    const subject = await subjectOf(stage.cluster, object, namespace);
    if (subject) {
      if (await hold(stage, subject)) held.set(identityOf(subject.object), subject);
      continue;
    }
    // A custom resource without a definition has no say in admission.
    const [error] = (await stage.checker.check(object)).issues.filter(isError);
    if (error) cannotHold(stage, object, describeIssue(error));
  }
  return held;
}
