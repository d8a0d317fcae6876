/** The one path through validation: decode, defaults, rules. */

import { type Fields, valueAt } from "../data.js";
import { CustomDecoder } from "../decode/custom-decoder.js";
import { Decoder } from "../decode/decode.js";
import { featureGatesProblem } from "../feature-gates/settings.js";
import { type FeatureGates, gatesOfRun, isOff, withGates } from "../feature-gates/state.js";
import { newestWithGates, oldestWithGates } from "../feature-gates/table.js";
import { quote, withCause } from "../issue.js";
import { lifecycleNotice, parseRelease } from "../release.js";
import { assignCode, warn, withCode } from "../rules/codes.js";
import { Place } from "../rules/place.js";
import { Run } from "../rules/run.js";
import { Unknowns } from "../rules/unknowns.js";
import type { KubernetesObject } from "../types.js";
import type { DefaultsOptions, KindDefinition, UpdateOptions, ValidateOptions } from "./kind.js";

export type Definition = KindDefinition<KubernetesObject>;
type Decoded = Fields & Partial<KubernetesObject>;

export interface Request {
  readonly options: ValidateOptions & UpdateOptions & DefaultsOptions;
  /** The object that an update replaces. */
  readonly replaces?: { readonly before: unknown };
  /** Stop after defaults, and keep large integers exact. */
  readonly defaultsOnly?: boolean;
}

export interface Outcome {
  readonly run: Run;
  readonly sawNull: boolean;
}

export function runValidation(definition: Definition, input: unknown, request: Request): Outcome {
  const { kubernetesVersion, featureGates, partial = false, hideValues = false } = request.options;
  const release = kubernetesVersion === undefined ? definition.releases.newest : releaseOf(kubernetesVersion);
  const run = withGates(new Run({ release: release ?? 0, partial, hideValues }), featureGates);
  try {
    if (release === undefined) {
      const message = `kubernetesVersion must be a release such as "1.34", not ${quote(String(kubernetesVersion))}`;
      refuseOption(run, "options/kubernetes-version", message);
    } else if (featureGates !== undefined) {
      refuseOption(run, "options/feature-gates", gatesProblem(featureGates, release, kubernetesVersion !== undefined));
    }
    if (run.errors === 0) {
      const sawNull = runStages(definition, input, request, run);
      assignCode(run.issues, 0, "object/rule");
      return { run, sawNull };
    }
  } catch (error) {
    assignCode(run.issues, 0, "object/rule");
    reportInternalError(run, error);
  }
  return { run, sawNull: false };
}

function refuseOption(run: Run, code: string, message: string | undefined): void {
  if (message !== undefined) new Place(run).invalid(message);
  assignCode(run.issues, 0, code);
}

/** Where the caller names no release, the gates may be those of the newest, or of the last that serves the kind. */
function gatesProblem(gates: FeatureGates, release: number, isNamed: boolean): string | undefined {
  if (isNamed) return featureGatesProblem(gates, release);
  const problem = featureGatesProblem(gates);
  const isOlder = release >= oldestWithGates && release < newestWithGates;
  return problem && isOlder ? featureGatesProblem(gates, release) : problem;
}

/** A getter in the input can throw. The error's message could hold anything, so ours has only its name. */
function reportInternalError(run: Run, error: unknown): void {
  const message = `could not be checked: ${error instanceof Error ? error.name : "an error"}`;
  const code = "internal/error";
  run.errors++;
  run.issues.push(withCause({ severity: "error", code, field: "", reason: "InternalError", message, path: [] }, error));
}

// Callers pass the same release for object after object.
let lastRelease: readonly [string, number | undefined] = ["", undefined];

function releaseOf(version: string): number | undefined {
  if (lastRelease[0] !== version) lastRelease = [version, parseRelease(String(version))];
  return lastRelease[1];
}

function runStages(definition: Definition, input: unknown, request: Request, run: Run): boolean {
  const { shape, behaviour } = definition;
  const top = new Place(run);
  checkServed(definition, top);
  if (run.errors > 0) return false;

  const exact = request.defaultsOnly === true;
  const old = request.replaces && readOldObject(definition, request.replaces.before, run, exact);
  if (run.partial) run.gaps = new Unknowns(run);
  const decoder = new (decoderOf(definition))(run, {
    secretFields: behaviour.secretFields,
    comparable: request.replaces !== undefined && !exact,
    exact,
    lenient: exact && request.options.dropUnknown,
    // The server drops a gated field only after admission, and after it has been given an owner.
    keepsGated: request.options.stage === "decoded" ? () => true : old && ((gate) => old.gatesInUse.has(gate)),
  });
  run.root = decoder.decode(shape, input);
  const value = (run.gaps ? run.gaps.view(run.root) : run.root) as Decoded;
  checkTypeMeta(definition, run.root as Decoded, top);
  assignCode(run.issues, 0, "object/decode");
  if (old?.problem) {
    const message = `the object being replaced cannot be read: ${old.problem}`;
    withCode(top, "update/unreadable-old-object", () => top.invalid(message));
  }
  if (run.errors > 0) return false;

  const previous = old?.value;
  run.previous = previous;
  if (request.options.subresource === "status" && previous) {
    definition.defaults?.(value, run.release, gatesOfRun(run));
    const updated = { ...previous, status: value.status } as Decoded;
    withCode(top, "update/rule", () => behaviour.statusUpdate?.(updated, previous, top));
    return decoder.sawNull;
  }
  if (exact) {
    advance(definition, value, previous, run, request.options.stage);
    return decoder.sawNull;
  }
  if (!run.partial) complete(definition, value, previous, run);

  run.inDoubt = false;
  behaviour.always?.(value, top);
  run.inDoubt = false;
  if (previous) withCode(top, "update/rule", () => behaviour.update?.(value, previous, top));
  else behaviour.create?.(value, top);
  return decoder.sawNull;
}

function decoderOf({ shape }: Definition): typeof Decoder {
  return shape.custom ? CustomDecoder : Decoder;
}

function checkServed({ apiVersion, kind, releases }: Definition, top: Place): void {
  const { release } = top;
  if (release < (releases.since ?? 0) || (releases.until ?? releases.deprecatedSince) !== undefined) {
    const notice = lifecycleNotice(`${apiVersion} ${kind}`, releases, release);
    if (notice) {
      const at = top.field("apiVersion");
      withCode(at, notice.code, () => at.report("FieldValueNotSupported", notice.message, notice.severity));
    }
  }
  if (releases.gate && isOff(releases.gate, release, gatesOfRun(top.run)) && top.run.errors === 0) {
    const message = `Kubernetes 1.${release} serves it only with the feature gate ${releases.gate.name} on`;
    warn(top.field("kind"), "feature-gate/kind-not-served", message);
  }
}

function checkTypeMeta({ apiVersion, kind }: Definition, value: Decoded, top: Place): void {
  if ((value.apiVersion ?? apiVersion) !== apiVersion) top.field("apiVersion").notSupported([apiVersion]);
  if ((value.kind ?? kind) !== kind) top.field("kind").notSupported([kind]);
}

interface OldObject {
  readonly value: Decoded;
  /** Feature gates that are off, and whose fields the object has. The server lets an update go on using them. */
  readonly gatesInUse: ReadonlySet<string>;
  readonly problem?: string;
}

/** The object that an update replaces, as the server would hold it. */
function readOldObject(definition: Definition, before: unknown, update: Run, exact: boolean): OldObject {
  // A manifest has yet to go through create. An object with a uid was read from a server, which has done that.
  const isStored = Boolean(valueAt(before, ["metadata", "uid"]));
  const gatesInUse = new Set<string>();
  const { release, hideValues } = update;
  const gates = gatesOfRun(update);
  const run = withGates(new Run({ release, hideValues, partial: false }), gates);
  const decoder = new (decoderOf(definition))(run, {
    secretFields: definition.behaviour.secretFields,
    comparable: !exact,
    exact,
    keepsGated(gate) {
      if (isStored) gatesInUse.add(gate);
      return isStored;
    },
  });
  const value: Decoded = decoder.decode(definition.shape, before);
  checkTypeMeta(definition, value, new Place(run));
  const error = run.issues.find((issue) => issue.severity === "error");
  if (error) return { value, gatesInUse, problem: error.field ? `${error.field}: ${error.message}` : error.message };
  definition.defaults?.(value, release, gates);
  if (!isStored) {
    const { status } = value;
    definition.behaviour.prepare?.(value, release, undefined, gates);
    if (status !== undefined) value.status = Object.assign(value.status ?? {}, status);
  }
  return { value, gatesInUse };
}

function complete(definition: Definition, value: Decoded, previous: Decoded | undefined, run: Run): void {
  const { defaults, behaviour, subresources } = definition;
  defaults?.(value, run.release, gatesOfRun(run));
  if (subresources.includes("status")) {
    if (previous) value.status = previous.status;
    else if (!behaviour.keepsStatus && value.status !== undefined) value.status = emptyStatus(definition);
  }
  behaviour.prepare?.(value, run.release, previous, gatesOfRun(run));
}

/** Takes a decoded object as far through a write as `withDefaults` was asked to. */
function advance(
  definition: Definition,
  value: Decoded,
  previous: Decoded | undefined,
  run: Run,
  stage: DefaultsOptions["stage"],
): void {
  if (stage !== "decoded") {
    if (!run.partial) complete(definition, value, previous, run);
    definition.behaviour.stored?.(value, run.release, gatesOfRun(run));
  }
  // Reading from storage applies the defaults once more, and so reaches a status that was reset.
  if (stage) definition.defaults?.(value, run.release, gatesOfRun(run));
}

function emptyStatus({ shape }: Definition): Fields | undefined {
  return shape.fields().get("status")?.zero ? {} : undefined;
}
