import { InvalidArgumentError, Option } from "commander";

export interface ConnectionFlags {
  readonly kubeconfig?: string;
  readonly context?: string;
}

/** The flags of `apply`, `diff` and `delete`. Each command declares those that it takes. */
export interface ClusterFlags extends ConnectionFlags {
  readonly namespace?: string;
  readonly ignore?: string[];
  readonly fieldManager: string;
  readonly concurrency: number;
  readonly forceConflicts?: boolean;
  readonly validate?: boolean;
  readonly dryRun?: true | "client";
  readonly wait?: boolean;
  /** In milliseconds. */
  readonly timeout?: number;
  /** In milliseconds. */
  readonly requestTimeout?: number;
  readonly cascade?: "background" | "foreground" | "orphan";
}

export function connectionFlags(): Option[] {
  return [
    new Option("--kubeconfig <path>", "the kubeconfig to use (default: $KUBECONFIG, then ~/.kube/config)"),
    new Option("--context <name>", "the kubeconfig's context to use"),
  ];
}

export function targetFlags(): Option[] {
  return [
    new Option("-n, --namespace <name>", "for objects that name none; no object may name another"),
    new Option("--field-manager <name>", "the owner of the fields that are written").default("kubewright"),
    new Option("--concurrency <count>", "objects in flight at once").default(16).argParser(parseCount),
    new Option("--request-timeout <duration>", "how long one request may take (default: 1m)").argParser(parseDuration),
  ];
}

export function applyFlags(): Option[] {
  return [
    new Option("--force-conflicts", "take over fields that another manager owns"),
    new Option("--no-validate", "leave all checking to the server"),
  ];
}

/** The modes are flags of their own, because a flag with an optional value would swallow the path that follows it. */
export function dryRunFlags(): Option[] {
  return [
    new Option("--dry-run", "change nothing, but ask the server; --dry-run=client sends no write at all"),
    new Option("--dry-run=server").implies({ dryRun: true }).hideHelp(),
    new Option("--dry-run=client").implies({ dryRun: "client" }).hideHelp(),
    new Option("--dry-run=none").hideHelp(),
  ];
}

export function waitFlags(what: string): Option[] {
  return [
    new Option("--wait", `wait until every object is ${what}`),
    new Option("--timeout <duration>", "how long to wait, such as 90s or 10m")
      .default(300_000, "5m")
      .argParser(parseDuration),
  ];
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const DURATION_PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;

function parseDuration(text: string): number {
  const parts = [...text.matchAll(DURATION_PART)];
  const ms = parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
  if (ms > 0 && text.replace(DURATION_PART, "") === "") return ms;
  throw new InvalidArgumentError("It must be a duration above 0, such as 90s or 1m30s.");
}
