import type { CheckIssue } from "@kubewright/check";
import { type Path, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import type { Input, Origin } from "@kubewright/sources";
import type { Silencer } from "../silence/silencer.js";
import { type Finding, fromSourceFault, locate, readFindings } from "./located-issues.js";
import { metadataText, textOf } from "./metadata.js";
import { isError, type LocatedIssue, type Result, type Subject } from "./result.js";
import { SecretTracker } from "./secrets.js";
import { type Outcome, type SourceVerdicts, withPlaceholderHint } from "./verdicts.js";

function isUndecodable(issue: Pick<CheckIssue, "severity" | "code">): boolean {
  return issue.code === "object/decode" && isError(issue);
}

/** An object with one of these errors has had none of its fields checked. */
const ENDS_THE_CHECK = /^(?:input|kind)\/|^object\/decode$/;

function replaced(value: unknown, [step, ...rest]: Path, member: unknown): unknown {
  if (step === undefined) return member;
  if (Array.isArray(value)) return value.with(Number(step), replaced(value[Number(step)], rest, member));
  return isObject(value) ? { ...value, [step]: replaced(value[step], rest, member) } : value;
}

/** Makes a result of each input of one source: the verdict, placed in the text and weighed as the settings say. */
export class SourceResults {
  private readonly secrets = new SecretTracker();

  constructor(
    private readonly verdicts: SourceVerdicts,
    private readonly silencer: Silencer,
  ) {}

  /** Undefined for a document that there is nothing to say about. */
  async of(input: Input): Promise<Result | undefined> {
    const { role, entry, object, faults = [] } = input;
    const { source } = this.verdicts;
    const isUnreadable = entry.error !== undefined && role !== "data";
    if (!object && !isUnreadable && faults.length === 0) return undefined;
    const continuesSecret = this.secrets.mayContinueSecret(entry);
    const outcome: Outcome = object ? await this.verdicts.of(input, object, continuesSecret) : { issues: [] };
    const findings = [
      ...faults.map(fromSourceFault),
      ...outcome.issues,
      ...(outcome.skipReason === "requested" ? [] : readFindings(entry)),
    ];
    const origin = source.root || findings.length > 0 ? await input.origin?.() : undefined;
    const named = continuesSecret ? undefined : entry.object;
    const subject: Subject = {
      apiVersion: textOf(entry.object?.apiVersion),
      kind: textOf(entry.object?.kind) ?? (role === "configuration" ? "Kustomization" : undefined),
      name: metadataText(named, "name") ?? metadataText(named, "generateName"),
      namespace: metadataText(named, "namespace"),
    };
    if (source.isFile) this.silencer.notice(source.name, entry.document);
    const issues = this.heard(findings, subject, input, origin);

    let last: readonly Finding[] = findings;
    if (outcome.object && findings.some(isUndecodable) && !issues.some(isUndecodable)) {
      last = await this.behindDecoding(input, outcome.object, findings, continuesSecret);
      issues.push(...this.heard(last, subject, input, origin));
    }
    const isInvalid = issues.some(isError);
    const isUnchecked = last.some((issue) => isError(issue) && ENDS_THE_CHECK.test(issue.code));
    const skipReason = isInvalid ? undefined : (outcome.skipReason ?? (isUnchecked ? "silenced" : undefined));
    return {
      file: origin?.start.file ?? source.name,
      line: origin?.start.span.line,
      root: source.root?.name,
      apiVersion: subject.apiVersion,
      kind: subject.kind,
      name: subject.name,
      namespace: subject.namespace,
      status: isInvalid ? "invalid" : skipReason ? "skipped" : "valid",
      skipReason,
      issues,
      entry,
      continuesSecret,
      checked: outcome.object ? { object: outcome.object, issues: outcome.issues } : undefined,
    };
  }

  /** The result with further issues of its object. */
  async amended(result: Result, input: Input, further: readonly CheckIssue[]): Promise<Result> {
    if (further.length === 0) return result;
    const origin = await input.origin?.();
    const { object = {}, substituted } = input;
    const findings = substituted ? further.map((issue) => withPlaceholderHint(issue, object)) : further;
    const issues = [...result.issues, ...this.heard(findings, result, input, origin)];
    const isInvalid = issues.some(isError);
    return {
      ...result,
      file: origin?.start.file ?? result.file,
      line: origin?.start.span.line,
      status: isInvalid ? "invalid" : result.status,
      skipReason: isInvalid ? undefined : result.skipReason,
      issues,
    };
  }

  /** The findings that are not silenced. */
  private heard(
    findings: readonly Finding[],
    subject: Subject,
    { entry }: Input,
    origin: Origin | undefined,
  ): LocatedIssue[] {
    const { source, settings } = this.verdicts;
    return findings
      .map((finding) =>
        locate(settings.warningsAsErrors ? { ...finding, severity: "error" } : finding, entry, source.name, origin),
      )
      .filter((issue) => !this.silencer.silences(subject, issue));
  }

  /** No rule runs on an object that cannot be decoded, so silencing such an error must not hide what they would find. */
  private async behindDecoding(
    input: Input,
    object: Fields,
    found: readonly Finding[],
    hideValues: boolean,
  ): Promise<Finding[]> {
    const mended = found
      .filter(isUndecodable)
      .reduce(
        (value: unknown, { path, reason }) =>
          replaced(value, path, reason === "FieldValueForbidden" ? undefined : UNKNOWN),
        object,
      );
    const { issues } = await this.verdicts.check(input, mended as Fields, hideValues);
    return issues.filter(
      (issue) => isUndecodable(issue) || !found.some(({ code, field }) => code === issue.code && field === issue.field),
    );
  }
}
