import { notIn } from "../compare/verdicts.js";
import type { Example, Finding } from "../run/findings.js";
import type { Report } from "../run/run.js";
import { nameOf } from "../server/resource.js";
import type { Verdict } from "../server/verdict.js";
import { formatTable } from "./table.js";
import { shortfalls } from "./thresholds.js";

const mostLines = 4;
const mostUnshrunkFindings = 30;

/** The whole report for a terminal: findings first, so that the figures stay in sight at the end. */
export function formatReport(report: Report, by: "group" | "kind" = "group"): string {
  const unshrunk = report.findings.filter(({ example }) => !example);
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [[`${title}:`, ...lines.map((line) => `  ${clip(line, 300)}`)].join("\n")] : [];
  return [
    ...report.findings.flatMap((finding) =>
      finding.example ? [[headline(finding), ...exampleLines(finding.example, report)].join("\n  ")] : [],
    ),
    ...section("More findings", first(unshrunk.map(headline), mostUnshrunkFindings)),
    ...section("Seeds that the server refused", report.refusedSeeds),
    ...section("Skipped", report.skipped),
    formatSummary(report),
    formatTable(report, by),
    ...section("Below the bar", shortfalls(report)),
  ].join("\n\n");
}

/** How many cases were compared, and how many were left out and why. */
export function formatSummary({ mode, seed, serverVersion, total, leftOut, skipped }: Report): string {
  return [
    `Mode ${mode}, seed ${seed}, Kubernetes ${serverVersion}: ${total.agreed} of ${total.cases} cases agreed, ` +
      `${total.leftOut} more were left out, and ${skipped.length} kinds were skipped`,
    ...[...leftOut].map(([why, count]) => `  left out: ${count} × ${why}`),
  ].join("\n");
}

function headline({ fault, topic, count, kinds }: Finding): string {
  return `${fault.toUpperCase()} ×${count} ${clip(topic, 160)} (${first(kinds, mostLines).join(", ")})`;
}

function exampleLines({ comparison, changes, object }: Example, { mode }: Report): string[] {
  const { server, offline, differences } = comparison;
  const show = (value: unknown) => JSON.stringify(value) ?? "(absent)";
  const answers = differences
    ? first(
        differences.map((each) => `differs ${each.field}: server ${show(each.server)}, offline ${show(each.offline)}`),
        mostLines,
      )
    : [...verdictLines("server ", server, offline), ...verdictLines("offline", offline, server)];
  const question =
    mode === "update"
      ? [
          `stored  ${object.apiVersion} ${object.kind} ${nameOf(object)}`,
          ...changes.map((change) => `change  ${change}`),
        ]
      : [`object  ${show(object)}`];
  return [
    ...question.map((line) => clip(line, mode === "cel" ? 9000 : 900)),
    ...answers.map((line) => clip(line, 260)),
  ];
}

/** Causes that the other side lacks come first, marked with `!`. */
function verdictLines(side: string, verdict: Verdict, other: Verdict): string[] {
  if (verdict.causes.length === 0) return [`${side} ${verdict.valid ? "accepted" : verdict.message}`];
  const own = notIn(verdict.causes, other.causes);
  const lines = [...new Set([...own, ...verdict.causes])].map(
    (cause) => `${own.includes(cause) ? "!" : "="} ${cause.field} ${cause.reason}: ${cause.message}`,
  );
  return first([...new Set(lines)], mostLines).map((line) => `${side} ${line}`);
}

function first(lines: readonly string[], count: number): readonly string[] {
  return lines.length > count ? [...lines.slice(0, count), `and ${lines.length - count} more`] : lines;
}

/** One line, with long runs of a character counted and the middle of a long text cut out. */
function clip(text: string, length: number): string {
  const line = text.replace(/(.)\1{19,}/g, (run, character) => `${character}{×${run.length}}`).replaceAll("\n", "\\n");
  return line.length > length ? `${line.slice(0, length * 0.6)} … ${line.slice(-length * 0.4)}` : line;
}
