import { type AnyKind, formatPath, type Issue, originOf, type ValidateOptions } from "@kubewright/core-utils";
import type { Manifest, ManifestEntry, ReadWarning } from "@kubewright/manifests";
import type { EarlierObjects } from "./earlier-objects.js";
import { apiVersionIssues, asCreated, requestIssues, typeIssues } from "./kubectl.js";
import { metadataText, textOf, type UncheckedObject } from "./metadata.js";
import { errorAt, isError, type LocatedIssue, type Result } from "./result.js";

/** A kind to validate with, or the issues of every object of this type, which is skipped if none is an error. */
export type Resolution = { readonly kind: AnyKind } | { readonly issues: readonly Issue[] };

/** Asked once for each `apiVersion` and `kind`. Undefined leaves the question to the next resolver. */
export type KindResolver = (apiVersion: string, kind: string) => Promise<Resolution | undefined>;

/** Finds more issues in an object, which the kind's own validation may already have refused. */
export type ObjectCheck = (object: UncheckedObject, issues: readonly Issue[]) => Promise<readonly Issue[]>;

/** Asked once for each kind. Undefined means that it has nothing to check in that kind. */
export type ExtraCheck = (kind: AnyKind) => ObjectCheck | undefined;

export interface CheckerOptions {
  readonly kubernetesVersion: string;
  readonly resolvers: readonly KindResolver[];
  readonly extraChecks?: readonly ExtraCheck[] | undefined;
  readonly earlier?: EarlierObjects | undefined;
  /** Kinds, each as `Kind` or `apiVersion/Kind`. */
  readonly skip?: readonly string[] | undefined;
  readonly reject?: readonly string[] | undefined;
  readonly failOnSkipped?: boolean | undefined;
  readonly warningsAsErrors?: boolean | undefined;
}

/** What is done with every object of one type. */
interface Plan {
  readonly kind?: AnyKind;
  readonly checks?: readonly ObjectCheck[];
  readonly issues?: readonly Issue[];
  readonly skipReason?: Result["skipReason"];
}

/** Gives each object that was read its verdict. */
export class Checker {
  private readonly plans = new Map<string, Map<string, Plan>>();
  private readonly validateOptions: ValidateOptions;

  constructor(private readonly options: CheckerOptions) {
    this.validateOptions = { kubernetesVersion: options.kubernetesVersion };
  }

  async check(file: string, entry: ManifestEntry): Promise<Result> {
    if (entry.error) {
      const { message, line, column } = entry.error;
      return this.result(file, entry, [
        { severity: "error", field: "", reason: "FieldValueInvalid", message, line, column },
      ]);
    }
    const apiVersion = textOf(entry.object.apiVersion);
    const kind = textOf(entry.object.kind);
    const plan: Plan =
      apiVersion === undefined || kind === undefined
        ? { issues: typeIssues(entry.object) }
        : (this.plans.get(apiVersion)?.get(kind) ?? (await this.remember(apiVersion, kind)));
    if (plan.skipReason === "requested") return this.result(file, entry, [], plan.skipReason);

    let issues = plan.kind ? this.validate(plan.kind, entry) : (plan.issues ?? []);
    for (const check of plan.checks ?? []) issues = [...issues, ...(await check(entry.object, issues))];
    const located = [...issues.map((issue) => locate(issue, entry)), ...entry.warnings.map(fromReadWarning)];
    return this.result(file, entry, located, plan.skipReason);
  }

  private validate(kind: AnyKind, manifest: Manifest): readonly Issue[] {
    const { object } = manifest;
    if (originOf(object)?.patch) return kind.validate(object, { ...this.validateOptions, partial: true }).issues;
    const { earlier } = this.options;
    const issues = earlier
      ? earlier.validate(kind, object, this.validateOptions)
      : kind.validate(asCreated(object), this.validateOptions).issues;
    const refusals = requestIssues(kind, manifest);
    return refusals.length === 0 ? issues : [...issues, ...refusals];
  }

  private async remember(apiVersion: string, kind: string): Promise<Plan> {
    const plan = await this.planFor(apiVersion, kind);
    this.plans.set(apiVersion, (this.plans.get(apiVersion) ?? new Map()).set(kind, plan));
    return plan;
  }

  private async planFor(apiVersion: string, kind: string): Promise<Plan> {
    const { skip, reject, resolvers, extraChecks = [], failOnSkipped } = this.options;
    const isNamed = (name: string) => name === kind || name === `${apiVersion}/${kind}`;
    if (reject?.some(isNamed))
      return { issues: [errorAt("kind", "FieldValueForbidden", "--reject forbids this kind")] };
    if (skip?.some(isNamed)) return { skipReason: "requested" };
    const malformed = apiVersionIssues(apiVersion);
    if (malformed.length > 0) return { issues: malformed };
    let resolution: Resolution | undefined;
    for (const resolve of resolvers) resolution ??= await resolve(apiVersion, kind);
    if (resolution && "kind" in resolution) {
      const found = resolution.kind;
      return { kind: found, checks: extraChecks.flatMap((checkFor) => checkFor(found) ?? []) };
    }
    const issues = resolution?.issues ?? [];
    if (issues.some(isError)) return { issues };
    if (!failOnSkipped) return { issues, skipReason: "no-definition" };
    return {
      issues: [...issues, errorAt("kind", "FieldValueNotFound", "there is no definition to check this kind with")],
    };
  }

  private result(file: string, entry: ManifestEntry, found: LocatedIssue[], skipReason?: Result["skipReason"]): Result {
    const { object } = entry;
    const issues = this.options.warningsAsErrors
      ? found.map((issue) => ({ ...issue, severity: "error" as const }))
      : found;
    const isInvalid = issues.some(isError);
    return {
      file,
      apiVersion: textOf(object?.apiVersion),
      kind: textOf(object?.kind),
      name: metadataText(object, "name") ?? metadataText(object, "generateName"),
      namespace: metadataText(object, "namespace"),
      status: isInvalid ? "invalid" : skipReason ? "skipped" : "valid",
      skipReason: isInvalid ? undefined : skipReason,
      issues,
      entry,
    };
  }
}

function locate({ severity, field, reason, message, path }: Issue, manifest: Manifest): LocatedIssue {
  // What is forbidden is the field itself, whatever its value.
  return {
    severity,
    field,
    reason,
    message,
    ...manifest.locate(path, reason === "FieldValueForbidden" ? "key" : "value"),
  };
}

function fromReadWarning({ code, path, message, line, column }: ReadWarning): LocatedIssue {
  const reason = code === "duplicate-key" ? "FieldValueDuplicate" : "FieldValueInvalid";
  return { severity: "warning", field: formatPath(path), reason, message, line, column };
}
