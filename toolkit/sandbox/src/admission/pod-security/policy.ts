/** What a namespace's labels ask of its Pods. */
import { nearest, quote } from "@kubewright/core-utils";
import type { PodSecurityLevel } from "../../types.js";
import type { Finding } from "../plugin.js";

/** From the most lenient to the strictest. */
export const LEVELS: readonly PodSecurityLevel[] = ["privileged", "baseline", "restricted"];

const MODES = ["enforce", "audit", "warn"] as const;

export type Mode = (typeof MODES)[number];
export type Labels = Readonly<Record<string, string>> | undefined;

/** A level, as one release defines it. */
export interface Standard {
  readonly level: PodSecurityLevel;
  /** The minor release; `Infinity` for the latest. */
  readonly version: number;
}

export const labelOf = (mode: Mode): string => `pod-security.kubernetes.io/${mode}`;

const isLevel = (text: string): text is PodSecurityLevel => LEVELS.includes(text as PodSecurityLevel);

/** Undefined if it cannot be read. The server reads the number into 64 bits. */
function versionOf(text: string): number | undefined {
  if (text === "latest") return Infinity;
  const minor = /^v1\.(0|[1-9]\d*)$/.exec(text)?.[1];
  return minor && BigInt(minor) < 2n ** 63n ? Number(minor) : undefined;
}

/** The standard of each mode. A level that cannot be read is enforced as the strictest, and otherwise ignored. */
export function policyOf(labels: Labels, enforcedByDefault: PodSecurityLevel): Record<Mode, Standard> {
  const standard = (mode: Mode, absent: Standard, unreadable: PodSecurityLevel): Standard => {
    const [level = absent.level, version] = [labels?.[labelOf(mode)], labels?.[`${labelOf(mode)}-version`]];
    return {
      level: isLevel(level) ? level : unreadable,
      version: version === undefined ? absent.version : (versionOf(version) ?? Infinity),
    };
  };
  const lenient = { level: "privileged", version: Infinity } as const;
  const enforce = standard("enforce", { ...lenient, level: enforcedByDefault }, "restricted");
  // What a label enforces is also warned of, which is all that the writer of a workload gets to see.
  const warnsAlike = isLevel(labels?.[labelOf("enforce")] ?? "") && labels?.[labelOf("warn")] === undefined;
  return {
    enforce,
    warn: standard("warn", warnsAlike ? enforce : lenient, "privileged"),
    audit: standard("audit", lenient, "privileged"),
  };
}

/** The labels whose values cannot be read. */
export function labelFindings(labels: Labels): Finding[] {
  const findings: Finding[] = [];
  const add = (key: string, message: string) =>
    findings.push({
      path: ["metadata", "labels", key],
      field: `metadata.labels[${key}]`,
      reason: "FieldValueInvalid",
      message,
    });
  for (const key of MODES.map(labelOf)) {
    const [level, version] = [labels?.[key], labels?.[`${key}-version`]];
    if (level !== undefined && !isLevel(level)) {
      const guess = nearest(level, LEVELS);
      const advice = guess ? `; did you mean ${quote(guess)}?` : "";
      add(key, `must be privileged, baseline or restricted, not ${quote(level)}${advice}`);
    }
    if (version !== undefined && versionOf(version) === undefined) {
      add(`${key}-version`, `must be latest or a minor release such as v1.34, not ${quote(version)}`);
    }
  }
  return findings;
}

/** Such as `restricted` or `baseline of v1.30`. */
export function describeStandard({ level, version }: Standard): string {
  return version === Infinity ? level : `${level} of v1.${version}`;
}
