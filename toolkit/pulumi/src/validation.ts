import { createChecker } from "@kubewright/check";
import {
  type AnyKind,
  describeIssue,
  type Issue,
  inListItem,
  quote,
  UNKNOWN,
  ValidationError,
} from "@kubewright/core-utils";
import * as pulumi from "@pulumi/pulumi";
import type { ClassPlan } from "./class-facts.js";
import type { ValidationOptions } from "./types.js";

type Fields = Record<string, unknown>;

/** Fails a preview or an update. As a `RunError`, Pulumi prints it without a stack trace. */
export class InvalidResourceError extends pulumi.RunError {
  override readonly name = "InvalidResourceError";
  readonly issues: readonly Issue[];

  constructor(subject: string, issues: readonly Issue[]) {
    const { message } = new ValidationError(subject, issues);
    super(message);
    this.issues = issues;
    // Pulumi would put the name of the input that carried this error, which is none of the user's, before it.
    Object.defineProperty(this, "message", { get: () => message, set: () => undefined });
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !pulumi.Resource.isInstance(value);
}

/** The object that the provider would send, with `UNKNOWN` for what a preview does not know. */
function wireForm(value: unknown, spell: (key: string) => string): unknown {
  if (pulumi.isUnknown(value)) return UNKNOWN;
  if (Array.isArray(value)) return value.map((item) => wireForm(item, spell));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [spell(key), wireForm(item, spell)]));
}

/** `@pulumi/kubernetes` writes a CRD's `x-kubernetes-*` fields with underscores, and the provider takes both. */
function spellingFor({ kind }: AnyKind): (key: string) => string {
  if (kind !== "CustomResourceDefinition") return (key) => key;
  return (key) => (key.startsWith("x_kubernetes_") ? key.replaceAll("_", "-") : key);
}

/** The provider makes up a missing name, so it is one more unknown value. */
function named(object: unknown): unknown {
  if (!isFields(object)) return object;
  const metadata = object.metadata ?? {};
  if (!isFields(metadata) || metadata.name || metadata.generateName) return object;
  return { ...object, metadata: { ...metadata, name: UNKNOWN } };
}

async function findIssues(
  plan: ClassPlan,
  args: Fields,
  { kubernetesVersion }: ValidationOptions,
): Promise<readonly Issue[]> {
  const { kind, form } = plan;
  const { apiVersion: _apiVersion, kind: _kind, status: _status, ...given } = args;
  const whole = pulumi.output(given);
  // `apply` would not run while any part is unknown. Pulumi's own serialiser reads an Output this way too.
  const partlyKnown = (whole as unknown as { promise(withUnknowns: true): Promise<unknown> }).promise(true);
  const [value, hideValues] = await Promise.all([partlyKnown, pulumi.isSecret(whole)]);
  const object = wireForm(value, spellingFor(kind)) as Fields;
  const checker = await createChecker({ kubernetesVersion });
  // The provider's own settings say whether it uses server-side apply.
  const options = { kind, hideValues, operation: "deploy", partial: form === "Patch" } as const;

  if (form !== "List") return (await checker.check(form === "Patch" ? object : named(object), options)).issues;
  const issues: Issue[] = [];
  for (const [index, item] of (Array.isArray(object.items) ? object.items : []).entries()) {
    if (item === UNKNOWN) continue;
    for (const issue of (await checker.check(named(item), options)).issues) issues.push(inListItem(issue, index));
  }
  return issues;
}

/** Settles once the arguments have resolved and been judged. It rejects when the resource must not be registered. */
export async function validateArguments(
  plan: ClassPlan,
  name: string,
  args: Fields,
  options: ValidationOptions,
): Promise<undefined> {
  const issues = await findIssues(plan, args, options);
  const subject = `${plan.token} ${quote(name)}`;
  const isFatal = options.validation !== "warn" && issues.some((issue) => issue.severity === "error");
  if (isFatal) throw new InvalidResourceError(subject, issues);
  for (const issue of issues) void pulumi.log.warn(`${subject}: ${describeIssue(issue)}`);
}
