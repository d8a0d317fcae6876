import type { Checker, CheckIssue, Verdict } from "@kubewright/check";
import { type AnyKind, originOf } from "@kubewright/core-utils";
import type { Manifest, ManifestEntry } from "@kubewright/manifests";
import type { Source } from "@kubewright/sources";
import type { EarlierObjects } from "./earlier-objects.js";
import { fromReadError, fromReadWarning, locate } from "./located-issues.js";
import { identityOf, metadataText, textOf } from "./metadata.js";
import { isError, type LocatedIssue, type Result } from "./result.js";
import { SecretTracker } from "./secrets.js";

export interface ResultOptions {
  readonly earlier?: EarlierObjects | undefined;
  /** For objects that name none. */
  readonly namespace: string;
  /** Kinds, each as `Kind` or `apiVersion/Kind`. */
  readonly skip?: readonly string[] | undefined;
  readonly reject?: readonly string[] | undefined;
  readonly failOnSkipped?: boolean | undefined;
  readonly warningsAsErrors?: boolean | undefined;
}

type Outcome = { readonly issues: readonly LocatedIssue[]; readonly skipReason?: Result["skipReason"] };

function kindIssue(code: string, reason: CheckIssue["reason"], message: string): CheckIssue {
  return { severity: "error", code, field: "kind", reason, message, path: ["kind"] };
}

const REJECTED = kindIssue("input/rejected-kind", "FieldValueForbidden", "--reject forbids this kind");
const UNDEFINED = kindIssue(
  "kind/no-definition",
  "FieldValueNotFound",
  "there is no definition to check this kind with",
);

/** Makes a result of each entry of one source: the checker's verdict, placed in the text and weighed as the flags say. */
export class SourceResults {
  private readonly secrets = new SecretTracker();
  private readonly seen = new Map<string, number>();

  constructor(
    readonly source: Source,
    private readonly checker: Checker,
    private readonly options: ResultOptions,
  ) {}

  async of(entry: ManifestEntry): Promise<Result> {
    const continuesSecret = this.secrets.mayContinueSecret(entry);
    const outcome: Outcome = entry.error
      ? { issues: [fromReadError(entry)] }
      : await this.outcomeOf(entry, continuesSecret);
    const issues = this.options.warningsAsErrors
      ? outcome.issues.map((issue) => ({ ...issue, severity: "error" as const }))
      : outcome.issues;
    const isInvalid = issues.some(isError);
    const named = continuesSecret ? undefined : entry.object;
    return {
      file: this.source.name,
      apiVersion: textOf(entry.object?.apiVersion),
      kind: textOf(entry.object?.kind),
      name: metadataText(named, "name") ?? metadataText(named, "generateName"),
      namespace: metadataText(named, "namespace"),
      status: isInvalid ? "invalid" : outcome.skipReason ? "skipped" : "valid",
      skipReason: isInvalid ? undefined : outcome.skipReason,
      issues,
      entry,
      continuesSecret,
    };
  }

  private async outcomeOf(manifest: Manifest, hideValues: boolean): Promise<Outcome> {
    const { skip, reject, failOnSkipped, earlier } = this.options;
    const { object } = manifest;
    const [apiVersion, kindName] = [textOf(object.apiVersion), textOf(object.kind)];
    const isNamed = (name: string): boolean => name === kindName || name === `${apiVersion}/${kindName}`;
    if (apiVersion && reject?.some(isNamed)) return this.located(manifest, { status: "invalid", issues: [REJECTED] });
    if (apiVersion && skip?.some(isNamed)) return { issues: [], skipReason: "requested" };

    const kind = apiVersion && kindName ? await this.checker.findKind(apiVersion, kindName) : undefined;
    const pairing = kind && (await earlier?.pair(this.source, object, kind));
    const verdict = await this.checker.check(object, { operation: "deploy", before: pairing?.before, hideValues });
    if (pairing?.before) earlier?.count(verdict);
    const further = [
      ...(verdict.status === "skipped" && failOnSkipped ? [UNDEFINED] : []),
      ...(pairing?.warning ? [pairing.warning] : []),
      ...this.repetition(manifest, kind),
    ];
    return this.located(
      manifest,
      further.length > 0 ? { ...verdict, issues: [...verdict.issues, ...further] } : verdict,
    );
  }

  /** Only within one source, since folders often hold one object once for each environment. */
  private repetition({ object, document }: Manifest, kind: AnyKind | undefined): CheckIssue[] {
    const identity = identityOf(object, kind?.namespaced === false ? undefined : this.options.namespace);
    if (identity === undefined || originOf(object)?.patch) return [];
    const line = this.seen.get(identity);
    if (line === undefined) {
      this.seen.set(identity, document.line);
      return [];
    }
    const first = line === document.line ? "" : `, first in the document at line ${line}`;
    const message = `this object is given more than once${first}; an apply keeps only the last, and a create fails`;
    return [
      {
        severity: "warning",
        code: "input/repeated-object",
        field: "",
        reason: "FieldValueDuplicate",
        message,
        path: [],
      },
    ];
  }

  private located(manifest: Manifest, { status, issues }: Verdict): Outcome {
    return {
      issues: [
        ...issues.map((issue) => locate(issue, manifest)),
        ...manifest.warnings.map((warning) => fromReadWarning(warning, manifest)),
      ],
      skipReason: status === "skipped" ? "no-definition" : undefined,
    };
  }
}
