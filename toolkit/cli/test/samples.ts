import { kubewright } from "./run.js";

export const runtimeClass = (name: string, handler = "runsc"): string =>
  `apiVersion: node.k8s.io/v1\nkind: RuntimeClass\nmetadata:\n  name: ${name}\nhandler: ${handler}\n`;

export const configMap = (metadata: string, rest = ""): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {${metadata}}\n${rest}`;

export const customResource: string = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n";

export const documents = (...texts: string[]): string => texts.join("---\n");

export interface JsonReport {
  results: {
    file: string;
    line: number;
    kind?: string;
    name?: string;
    status: string;
    issues: { severity: string; field: string; reason: string; message: string; line: number; column: number }[];
  }[];
  summary: { valid: number; invalid: number; skipped: number };
  passedOver: number;
  failures: { file: string; message: string }[];
}

/** Runs `validate` with the JSON report. `statuses` has one word for each result. */
export function validate(
  args: readonly string[],
  options: Parameters<typeof kubewright>[1],
): JsonReport & { status: number | null; stderr: string; statuses: string } {
  const { status, stdout, stderr } = kubewright(["validate", "--output", "json", ...args], options);
  const report = JSON.parse(stdout) as JsonReport;
  return { ...report, status, stderr, statuses: report.results.map((result) => result.status).join(" ") };
}
