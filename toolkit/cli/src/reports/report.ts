import type { Result } from "../validate/result.js";
import type { Failure, Summary } from "../validate/summary.js";

/** Turns a run into text piece by piece, so that no report has to be held whole. */
export interface Report {
  start?(): string;
  result(result: Result): string;
  /** An input that could not be read. It is also named on standard error. */
  failure?(failure: Failure): string;
  end(summary: Summary): string;
}

export interface ReportOptions {
  /** List valid and skipped objects too, in the formats that otherwise leave them out. */
  readonly verbose?: boolean | undefined;
}

export type ReportFormat = "text" | "json" | "junit" | "tap" | "sarif" | "github";

/** Each format, imported when it is asked for. */
export const reportFormats: Readonly<Record<ReportFormat, (options: ReportOptions) => Promise<Report>>> = {
  text: async (options) => (await import("./text.js")).textReport(options),
  json: async () => (await import("./json.js")).jsonReport(),
  junit: async () => (await import("./junit.js")).junitReport(),
  tap: async () => (await import("./tap.js")).tapReport(),
  sarif: async () => (await import("./sarif.js")).sarifReport(),
  github: async () => (await import("./github.js")).githubReport(),
};
