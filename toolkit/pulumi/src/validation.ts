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
import { modeOf } from "./provider-mode.js";
import { autoName, explainAutoName, listWarning, providerIssues } from "./provider-rules.js";
import { resolved } from "./resolved.js";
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

/** A resource, as far as its verdict needs it. */
export interface Subject {
  readonly plan: ClassPlan;
  readonly name: string;
  readonly resource: pulumi.Resource;
  readonly opts: pulumi.CustomResourceOptions;
  /** Holds the stack of the constructor's call. */
  readonly site: { readonly stack?: string | undefined };
}

/** The object with `name` where it has neither a name nor a `generateName`; otherwise the object itself. */
function named(object: unknown, name: string | typeof UNKNOWN): unknown {
  if (!isFields(object)) return object;
  const metadata = object.metadata ?? {};
  if (!isFields(metadata) || metadata.name || metadata.generateName) return object;
  return { ...object, metadata: { ...metadata, name } };
}

async function serverIssues(
  { plan: { kind, form }, name, opts }: Subject,
  object: Fields,
  { kubernetesVersion, featureGates, hideValues }: ValidationOptions & { hideValues: boolean },
): Promise<readonly Issue[]> {
  const checker = await createChecker({ kubernetesVersion, featureGates });
  // The provider's own settings say whether it uses server-side apply.
  const options = { kind, hideValues, operation: "deploy", partial: form === "Patch" } as const;
  const issuesOf = async (one: unknown): Promise<readonly Issue[]> => (await checker.check(one, options)).issues;

  if (form === "Patch") return issuesOf(named(object, UNKNOWN));
  if (form === "") {
    const whole = named(object, autoName(name, opts));
    return (await issuesOf(whole)).map((issue) => (whole === object ? issue : explainAutoName(issue, name)));
  }
  const issues: Issue[] = [];
  for (const [index, item] of (Array.isArray(object.items) ? object.items : []).entries()) {
    if (item === UNKNOWN) continue;
    for (const issue of await issuesOf(named(item, UNKNOWN))) issues.push(inListItem(issue, index));
  }
  return issues;
}

async function findIssues(subject: Subject, args: Fields, options: ValidationOptions): Promise<readonly Issue[]> {
  const { kind, form, token } = subject.plan;
  const { apiVersion: _apiVersion, kind: _kind, status: _status, ...given } = args;
  const whole = pulumi.output(given);
  const [value, hideValues] = await Promise.all([resolved(whole), pulumi.isSecret(whole)]);
  const object = wireForm(value, spellingFor(kind)) as Fields;
  // Only now, once its constructor has returned, does the resource know its provider.
  const mode = await modeOf(subject.resource.getProvider(token));
  return [...(await serverIssues(subject, object, { ...options, hideValues })), ...providerIssues(form, object, mode)];
}

/** Settles once the arguments have resolved and been judged. It rejects when the resource must not be registered. */
export async function validateArguments(
  subject: Subject,
  args: Fields,
  options: ValidationOptions,
): Promise<undefined> {
  const issues = await findIssues(subject, args, options);
  const title = `${subject.plan.token} ${quote(subject.name)}`;
  if (subject.plan.form === "List") void pulumi.log.warn(`${title}: ${listWarning}`);
  if (options.validation !== "warn" && issues.some((issue) => issue.severity === "error")) {
    const error = new InvalidResourceError(title, issues);
    // The verdict comes later than the call, when the user's code is no longer on the stack.
    error.stack = subject.site.stack?.replace(/^.*/, () => `${error.name}: ${error.message}`);
    throw error;
  }
  for (const issue of issues) void pulumi.log.warn(`${title}: ${describeIssue(issue)}`);
}
