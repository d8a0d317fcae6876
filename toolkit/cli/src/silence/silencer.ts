import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { SourceDocument } from "@kubewright/manifests";
import { isWithin } from "@kubewright/sources";
import type { Settings, SilenceRule } from "../settings/types.js";
import { namesKind } from "../validate/kind-patterns.js";
import { isError, type LocatedIssue, type Subject } from "../validate/result.js";
import type { Baseline } from "./baseline.js";
import { COMMENT_MARK, commentsIn } from "./comments.js";

function namesCode(patterns: readonly string[], code: string): boolean {
  return patterns.some((one) => one === code || one === code.replace(/\/.*/, "/*"));
}

/** A field stands for all within it, and `[*]` for any index. */
function namesField(pattern: string, field: string): boolean {
  const stepsOf = (text: string) => text.split(/[.[\]]+/).filter(Boolean);
  const steps = stepsOf(field);
  return stepsOf(pattern.replaceAll("[]", "[*]")).every(
    (step, at) => step === steps[at] || (step === "*" && at < steps.length),
  );
}

function matches({ code, field, kind, name, covers }: SilenceRule, subject: Subject, issue: LocatedIssue): boolean {
  return (
    (!code || namesCode(code, issue.code)) &&
    (!field || field.some((one) => namesField(one, issue.field))) &&
    (!kind || namesKind(kind, subject.apiVersion, subject.kind)) &&
    (!name || name.includes(subject.name ?? "")) &&
    (!covers || covers(issue.file))
  );
}

/** Drops the findings that a comment, the settings or the baseline excuse, and notes which excuses were of use. */
export class Silencer {
  count = 0;
  private readonly usedRules = new Set<SilenceRule>();
  /** Whether each comment, by its place, has silenced anything. */
  private readonly comments = new Map<string, boolean>();

  private constructor(
    private readonly paths: readonly string[],
    private readonly settings: Settings,
    private readonly baseline: Baseline | undefined,
  ) {}

  static async open(paths: readonly string[], settings: Settings, isUpdating = false): Promise<Silencer> {
    const file = settings.baseline ?? relative(".", join(settings.folder, "kubewright-baseline.json"));
    const isWanted = isUpdating || settings.baseline !== undefined || existsSync(file);
    return new Silencer(
      paths,
      settings,
      isWanted ? new (await import("./baseline.js")).Baseline(file, isUpdating) : undefined,
    );
  }

  /** To be told of each document that is checked as it is written, so that a needless comment can be named. */
  notice(file: string, document: SourceDocument): void {
    if (!document.text.includes(COMMENT_MARK)) return;
    for (const { line } of commentsIn(document))
      this.comments.set(`${file}:${line}`, this.comments.get(`${file}:${line}`) ?? false);
  }

  silences(subject: Subject, issue: LocatedIssue): boolean {
    const rules = this.settings.silence.filter((rule) => matches(rule, subject, issue));
    for (const rule of rules) this.usedRules.add(rule);
    const isSilenced =
      this.hasComment(issue) || rules.length > 0 || (isError(issue) && this.baseline?.excuses(subject, issue) === true);
    if (isSilenced) this.count++;
    return isSilenced;
  }

  private hasComment({ file, code, quoted: { document, span } }: LocatedIssue): boolean {
    if (!document.text.includes(COMMENT_MARK)) return false;
    const comments = commentsIn(document).filter(
      ({ first, last, codes }) =>
        first <= span.line && span.line <= last && (codes.length === 0 || namesCode(codes, code)),
    );
    for (const { line } of comments) this.comments.set(`${file}:${line}`, true);
    return comments.length > 0;
  }

  private readonly wasChecked = (file: string): boolean =>
    this.paths.some((path) => (path === "-" ? /[\\/]stdin$/.test(file) : isWithin(resolve(path), file)));

  /** The excuses that silenced nothing. A run over part of a repository cannot tell that of its settings. */
  stale(): string[] {
    const rules = this.wasChecked(this.settings.folder) ? this.settings.silence : [];
    return [
      ...rules.flatMap((rule) => (this.usedRules.has(rule) ? [] : rule.place)),
      ...[...this.comments].flatMap(([place, isUsed]) => (isUsed ? [] : place)),
      ...(this.baseline?.stale(this.wasChecked) ?? []),
    ];
  }

  /** Gives the file and the number of faults in it. */
  writeBaseline(): { file: string; count: number } | undefined {
    return this.baseline && { file: this.baseline.file, count: this.baseline.write(this.wasChecked) };
  }
}
