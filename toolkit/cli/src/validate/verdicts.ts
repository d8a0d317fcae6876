import type { Checker, CheckIssue, Verdict } from "@kubewright/check";
import { type AnyKind, originOf } from "@kubewright/core-utils";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { hasPlaceholder, type Input, type Source } from "@kubewright/sources";
import type { PathSettings } from "../settings/types.js";
import type { EarlierObjects } from "./earlier-objects.js";
import { namesKind } from "./kind-patterns.js";
import { identityOf, textOf } from "./metadata.js";
import { isError, type Result } from "./result.js";

export interface Outcome {
  readonly issues: readonly CheckIssue[];
  readonly skipReason?: Result["skipReason"];
  /** What was checked in the end. */
  readonly object?: Fields | undefined;
}

function kindIssue(code: string, reason: CheckIssue["reason"], message: string): CheckIssue {
  return { severity: "error", code, field: "kind", reason, message, path: ["kind"] };
}

const REJECTED = kindIssue("input/rejected-kind", "FieldValueForbidden", "--reject forbids this kind");
const UNDEFINED = kindIssue(
  "kind/no-definition",
  "FieldValueNotFound",
  "there is no definition to check this kind with",
);

/** Names `--placeholders` in an error that a `${VAR}` may be the cause of. */
export function withPlaceholderHint(issue: CheckIssue, object: Fields): CheckIssue {
  const value = valueAt(object, issue.path);
  const isAtOne =
    hasPlaceholder(issue.path.at(-1)) ||
    hasPlaceholder(issue.message) ||
    (typeof value === "string" && hasPlaceholder(value));
  return isError(issue) && isAtOne
    ? { ...issue, message: `${issue.message}. If the variable is filled in later, give --placeholders` }
    : issue;
}

/** Asks the checker about the objects of one source, as the settings say. */
export class SourceVerdicts {
  /** The line where each object first stood, or null once it has been warned of. */
  private readonly seen = new Map<string, number | null>();

  constructor(
    readonly source: Source,
    private readonly checker: Checker,
    readonly settings: PathSettings,
    private readonly earlier: EarlierObjects | undefined,
  ) {}

  async of(input: Input, given: Fields, hideValues: boolean): Promise<Outcome> {
    const { skip, reject, failOnSkipped } = this.settings;
    const [apiVersion, kindName] = [textOf(given.apiVersion), textOf(given.kind)];
    if (namesKind(reject, apiVersion, kindName)) return { issues: [REJECTED] };
    if (namesKind(skip, apiVersion, kindName)) return { issues: [], skipReason: "requested" };

    const kind = apiVersion && kindName ? await this.checker.findKind(apiVersion, kindName) : undefined;
    const written = input.role === "patch" ? undefined : input.entry.object;
    const pairing = kind && written && (await this.earlier?.pair(this.source, written, kind));
    let object = given;
    let verdict = await this.check(input, object, hideValues, pairing?.before);
    if (input.substituted && verdict.status === "invalid") {
      object = (await input.substituted()) ?? given;
      verdict =
        object === given
          ? { ...verdict, issues: verdict.issues.map((issue) => withPlaceholderHint(issue, given)) }
          : await this.check(input, object, hideValues, pairing?.before);
    }
    if (pairing?.before) this.earlier?.count(verdict);
    const isSkipped = verdict.status === "skipped";
    const issues = [
      ...verdict.issues,
      ...(isSkipped && failOnSkipped ? [UNDEFINED] : []),
      ...(pairing?.warning ? [pairing.warning] : []),
      ...(written ? this.repetition(written, input.entry.document.line, kind) : []),
    ];
    return { issues, skipReason: isSkipped ? "no-definition" : undefined, object };
  }

  check({ role }: Input, object: Fields, hideValues: boolean, before?: object): Promise<Verdict> {
    const write =
      role === "patch" ? ({ operation: "update", partial: true } as const) : ({ operation: "deploy", before } as const);
    return this.checker.check(object, { ...write, hideValues });
  }

  /** Once for each object, and only within one source, since folders often hold one object once for each environment. */
  private repetition(object: Fields, at: number, kind: AnyKind | undefined): CheckIssue[] {
    const identity = identityOf(object, kind?.namespaced === false ? undefined : this.settings.namespace || "default");
    if (identity === undefined || originOf(object)?.patch) return [];
    const line = this.seen.get(identity);
    this.seen.set(identity, line === undefined ? at : null);
    if (typeof line !== "number") return [];
    const first = line === at || this.source.root ? "" : `, first in the document at line ${line}`;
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
}
