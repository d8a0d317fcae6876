/** The faults that a repository is known to have. It holds no line and no value, so that edits nearby change nothing. */
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { readStored, record, writeStored } from "../settings/stored-file.js";
import type { LocatedIssue, Subject } from "../validate/result.js";

const VERSION = 1;

const finding = record({
  file: z.string(),
  kind: z.string().optional(),
  namespace: z.string().optional(),
  name: z.string().optional(),
  code: z.string(),
  field: z.string(),
  reason: z.string(),
  count: z.number().int().positive().default(1),
});

interface Finding {
  readonly file: string;
  readonly kind?: string | undefined;
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
  readonly code: string;
  readonly field: string;
  readonly reason: string;
}

function keyOf({ file, kind, namespace, name, code, field, reason }: Finding): string {
  return JSON.stringify({ file, kind, namespace, name, code, field, reason });
}

export class Baseline {
  private readonly entries = new Map<string, { finding: Finding; allowed: number; seen: number }>();
  private readonly folder: string;

  /** @param isUpdated every fault is taken in, and the file need not exist yet */
  constructor(
    readonly file: string,
    private readonly isUpdated: boolean,
  ) {
    this.folder = dirname(resolve(file));
    if (isUpdated && !existsSync(file)) return;
    for (const { count, ...one } of readStored(file, VERSION, record({ findings: z.array(finding) })).content
      .findings) {
      this.entryFor(one).allowed += count;
    }
  }

  private entryFor(finding: Finding) {
    const entry = this.entries.get(keyOf(finding)) ?? { finding, allowed: 0, seen: 0 };
    this.entries.set(keyOf(finding), entry);
    return entry;
  }

  /** Whether an error is a known one. Each entry excuses as many as it counts. */
  excuses({ kind, namespace, name }: Subject, { file, code, field, reason }: LocatedIssue): boolean {
    const path = file === "stdin" ? file : relative(this.folder, resolve(file)).replaceAll(sep, "/");
    const entry = this.entryFor({
      file: path,
      kind,
      namespace,
      name,
      code,
      field: field.replace(/\[\d+\]/g, "[]"),
      reason,
    });
    return ++entry.seen <= entry.allowed || this.isUpdated;
  }

  /** @param wasChecked whether this run would have seen a fault in a file */
  stale(wasChecked: (file: string) => boolean): string[] {
    return [...this.entries.values()]
      .filter(({ finding, allowed, seen }) => seen < allowed && wasChecked(join(this.folder, finding.file)))
      .map(({ finding: { file, kind, name, field, code } }) =>
        [`${this.file}:`, file, kind, name, field, `[${code}]`].filter(Boolean).join(" "),
      );
  }

  /** Keeps the entries of the files that this run did not check. Gives the number of faults. */
  write(wasChecked: (file: string) => boolean): number {
    const kept = [...this.entries]
      .map(([key, { finding, allowed, seen }]) => ({
        key,
        count: seen > 0 || wasChecked(join(this.folder, finding.file)) ? seen : allowed,
      }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    // One finding a line, so that changes merge.
    const lines = kept.map(({ key, count }) => `\n    ${JSON.stringify({ ...JSON.parse(key), count })}`);
    writeStored(this.file, `{\n  "version": ${VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`);
    return kept.reduce((sum, { count }) => sum + count, 0);
  }
}
