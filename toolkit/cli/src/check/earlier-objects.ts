import type { AnyKind, Issue, ValidateOptions } from "@kubewright/core-utils";
import type { Source } from "@kubewright/sources";
import { isOtherData, readSources } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";
import { asCreated } from "./kubectl.js";
import { metadataText, textOf, type UncheckedObject } from "./metadata.js";
import { overlay } from "./overlay.js";
import { errorAt } from "./result.js";

/** Group, kind and name. The namespace is compared later, once the kind says whether it counts. */
function keyOf(object: UncheckedObject): string | undefined {
  const name = metadataText(object, "name");
  const group = textOf(object.apiVersion)?.split("/").at(-2);
  return name === undefined ? undefined : JSON.stringify([group, textOf(object.kind), name]);
}

function namespaceOf(object: UncheckedObject): string {
  return metadataText(object, "namespace") ?? "default";
}

/** Whether a cluster could hold this. An object with a uid came from one, and may predate today's rules. */
function couldExist(kind: AnyKind, object: UncheckedObject, options: ValidateOptions): boolean {
  if (metadataText(object, "uid") === undefined) return kind.validate(asCreated(object), options).valid;
  try {
    kind.withDefaults(object, options);
    return true;
  } catch {
    return false;
  }
}

/** The objects of `--against`, which the checked objects replace. */
export class EarlierObjects {
  private readonly byKey = new Map<string, UncheckedObject[]>();

  static async read(inputs: readonly Source[]): Promise<EarlierObjects> {
    const earlier = new EarlierObjects();
    for await (const { source, entries, failure } of readSources(inputs)) {
      const name = escapeText(source.name);
      if (failure !== undefined) throw new CommandError(`${name}: ${failure}`);
      for (const entry of entries) {
        if (isOtherData(source, entry)) continue;
        // Not a failure: the change under review may be the one that repairs this file.
        if (entry.error) printError(`${name}:${entry.error.line}: left out of the comparison: ${entry.error.message}`);
        else earlier.add(entry.object);
      }
    }
    return earlier;
  }

  private add(object: UncheckedObject): void {
    const key = keyOf(object);
    if (key === undefined) return;
    const namesakes = this.byKey.get(key) ?? [];
    this.byKey.set(key, namesakes);
    namesakes.push(object);
  }

  /** The issues of `object` as an update if it replaces an earlier object, and as a new object otherwise. */
  validate(kind: AnyKind, object: UncheckedObject, options: ValidateOptions): readonly Issue[] {
    const namesakes = this.byKey.get(keyOf(object) ?? "");
    const before = namesakes?.findLast((other) => !kind.namespaced || namespaceOf(other) === namespaceOf(object));
    const asNew = () => kind.validate(asCreated(object), options).issues;
    if (before === undefined) return asNew();
    const sameVersion = before.apiVersion === object.apiVersion;
    if (sameVersion && couldExist(kind, before, options)) {
      return updateIssues(kind, inNamespaceOf(object, before), object, options);
    }
    const why = sameVersion ? "is itself invalid" : "has another apiVersion";
    const message = `checked as a new object, because the one that it replaces ${why}`;
    return [...asNew(), { ...errorAt("", "FieldValueInvalid", message), severity: "warning" }];
  }
}

function updateIssues(
  kind: AnyKind,
  before: UncheckedObject,
  after: UncheckedObject,
  options: ValidateOptions,
): readonly Issue[] {
  const { issues } = kind.validateUpdate(before, after, options);
  if (issues.length === 0 || metadataText(before, "uid") === undefined) return issues;
  // An object from a cluster holds fields that no manifest gave, such as a Job's selector. Leaving those out is no change.
  const identify = ({ field, reason }: Issue) => `${reason} ${field}`;
  const applied = kind.validateUpdate(before, overlay(kind.shape, before, after), options);
  const confirmed = new Set([...applied.issues, ...kind.validate(asCreated(after), options).issues].map(identify));
  return issues.filter((issue) => confirmed.has(identify(issue)));
}

/** Only one of a pair may spell out the `default` namespace, which is no change. */
function inNamespaceOf(object: UncheckedObject, before: UncheckedObject): UncheckedObject {
  return { ...before, metadata: { ...(before.metadata as object), namespace: metadataText(object, "namespace") } };
}
