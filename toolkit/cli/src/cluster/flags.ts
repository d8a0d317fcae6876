import type { ProtectedKind } from "@kubewright/client";
import { InvalidArgumentError, Option } from "commander";
import { parseDuration } from "../duration.js";
import { commaSeparated, featureGatesFlag, repeated } from "../flags.js";
import type { RenderFlags } from "../input/rendered-objects.js";

export interface ConnectionFlags {
  readonly kubeconfig?: string;
  readonly context?: string;
}

export interface AccessFlags extends ConnectionFlags {
  readonly as?: string;
  readonly asGroup?: string[];
  readonly asUid?: string;
  /** In milliseconds. */
  readonly requestTimeout?: number;
}

/** The flags of `apply`, `diff` and `delete`. Each command declares those that it takes. */
export interface ClusterFlags extends AccessFlags, RenderFlags {
  readonly namespace?: string;
  readonly ignore?: string[];
  readonly recursive?: boolean;
  readonly fieldManager: string;
  readonly concurrency: number;
  readonly forceConflicts?: boolean;
  readonly takeOver?: string[] | false;
  readonly serverSide?: boolean;
  readonly validate?: boolean;
  readonly featureGates?: string[];
  readonly prune?: boolean;
  readonly applyset?: string;
  readonly pruneAlso?: ProtectedKind[];
  readonly dryRun?: true | "client";
  readonly wait?: boolean;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly cascade?: "background" | "foreground" | "orphan";
  /** In seconds. A negative one leaves it to the object. */
  readonly gracePeriod?: number;
  readonly force?: boolean;
  readonly ignoreNotFound?: boolean;
}

export function connectionFlags(): Option[] {
  return [
    new Option("--kubeconfig <path>", "the kubeconfig to use (default: $KUBECONFIG, then ~/.kube/config)"),
    new Option("--context <name>", "the kubeconfig's context to use"),
  ];
}

export function accessFlags(): Option[] {
  return [
    new Option("--as <user>", "act as this user"),
    new Option("--as-group <group>", "with --as, a group to act as; may be repeated").argParser(repeated),
    new Option("--as-uid <uid>", "with --as, the user's uid"),
    new Option("--request-timeout <duration>", "how long one request may take (default: 1m)").argParser(parseDuration),
  ];
}

export function fieldManagerFlag(): Option {
  return new Option("--field-manager <name>", "the owner of the fields that are written").default("kubewright");
}

export function targetFlags(): Option[] {
  return [
    new Option("-n, --namespace <name>", "for objects that name none; no object may name another"),
    ...accessFlags(),
    fieldManagerFlag(),
    new Option("--concurrency <count>", "objects in flight at once").default(16).argParser(parseCount),
  ];
}

export function folderFlags(): Option[] {
  return [
    new Option("-R, --recursive", "read subfolders too, which is the default; --recursive=false does not"),
    new Option("--no-recursive").hideHelp(),
  ];
}

export function ownershipFlags(): Option[] {
  return [
    new Option("--force-conflicts", "take over fields that another manager owns"),
    new Option(
      "--take-over <managers>",
      "replace these managers, such as helm, as well as kubectl's client-side apply",
    ).argParser((names, earlier: string[] | false | undefined) => commaSeparated(names, earlier || [])),
    new Option("--no-take-over", "leave the fields of kubectl's client-side apply to it"),
  ];
}

export function applyFlags(): Option[] {
  return [
    ...ownershipFlags(),
    featureGatesFlag(),
    new Option("--no-validate", "leave all checking to the server"),
    new Option("--validate").hideHelp(),
    new Option("--validate=strict").implies({ validate: true }).hideHelp(),
    new Option("--validate=warn").implies({ validate: false }).hideHelp(),
    new Option("--validate=ignore").implies({ validate: false }).hideHelp(),
    new Option("--server-side").hideHelp(),
    new Option("--no-server-side").hideHelp(),
    new Option("--prune", "delete what was applied with the same --applyset and is no longer in the input"),
    new Option("--applyset <name>", "with --prune, the Secret, or configmaps/NAME, that records the set"),
    new Option(
      "--prune-also <kinds>",
      `with --prune, let it delete these too: ${PROTECTED_KINDS.join(", ")}`,
    ).argParser(parseProtectedKinds),
  ];
}

export function deleteFlags(): Option[] {
  return [
    new Option("--cascade <policy>", "what becomes of dependents")
      .choices(["background", "foreground", "orphan"])
      .default("background"),
    new Option("--cascade=true").hideHelp(),
    new Option("--cascade=false").implies({ cascade: "orphan" }).hideHelp(),
    new Option("--grace-period <seconds>", "how long a Pod gets to stop; 0 counts as 1 without --force").argParser(
      parseSeconds,
    ),
    new Option("--force", "remove a Pod at once, without waiting for it to stop"),
    new Option(
      "--ignore-not-found",
      "an object that is not there is no failure, which is the default; =false makes it one",
    ),
    new Option("--no-ignore-not-found").hideHelp(),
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

const PROTECTED_KINDS: readonly ProtectedKind[] = [
  "Namespace",
  "CustomResourceDefinition",
  "PersistentVolumeClaim",
  "PersistentVolume",
];

function parseProtectedKinds(text: string, earlier: readonly string[] | undefined): string[] {
  return commaSeparated(text, earlier).map((name) => {
    const kind = PROTECTED_KINDS.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
    if (!kind) throw new InvalidArgumentError(`It must be among ${PROTECTED_KINDS.join(", ")}.`);
    return kind;
  });
}

function parseSeconds(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number of seconds.");
  return Number(text);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}
