import { createChecker } from "@kubewright/check";
import type { AnyKind, FeatureGates } from "@kubewright/core-utils";
import { compareDefaults, type Difference } from "../compare/defaults.js";
import { compareVerdicts, type Disagreement, generalField } from "../compare/verdicts.js";
import type { JsonObject } from "../json.js";
import { whyLeftOut } from "../server/left-out.js";
import type { Resource } from "../server/resource.js";
import { serverVerdict, type Verdict } from "../server/verdict.js";

export const modes = ["create", "update", "defaults", "cel"] as const;
export type Mode = (typeof modes)[number];

/** One object put to both sides. */
export interface Comparison {
  readonly server: Verdict;
  readonly offline: Verdict;
  readonly differences?: readonly Difference[];
  readonly disagreement?: Disagreement | undefined;
  /** Why the answers were not compared. */
  readonly leftOut?: string | undefined;
}

/** Where objects of one kind are sent, and how. */
export interface Target {
  readonly mode: Mode;
  readonly kind: AnyKind;
  readonly resource: Resource;
  /** The server's minor release. */
  readonly release: number;
  readonly featureGates?: FeatureGates | undefined;
  /** The stored object, for an update. */
  readonly before?: JsonObject;
}

const accepted: Verdict = { valid: true, causes: [] };

export async function compareObject(target: Target, object: JsonObject): Promise<Comparison> {
  const { mode, kind, resource, before } = target;
  const reply = await (before ? resource.dryRunUpdate(object) : resource.dryRunCreate(object));
  const server = serverVerdict(reply);
  const leftOut =
    whyLeftOut({ status: reply.status, server, object }) ??
    (mode === "defaults" && reply.status >= 300 ? "the server refused it, so it has no defaults" : undefined);
  if (leftOut) return { server, offline: accepted, leftOut };

  const options = { kubernetesVersion: `1.${target.release}`, featureGates: target.featureGates };
  try {
    if (mode === "defaults") {
      const defaulted = kind.withDefaults(object, options) as unknown as JsonObject;
      const differences = compareDefaults(object, reply.body, defaulted);
      const topic = differences[0] && generalField(differences[0].field);
      const disagreement: Disagreement | undefined = topic ? { fault: "different defaults", topic } : undefined;
      return { server, offline: accepted, differences, disagreement };
    }
    const { issues } = await (await createChecker(options)).check(object, { kind, before });
    const causes = issues.filter(({ severity }) => severity === "error");
    const offline = { valid: causes.length === 0, causes };
    return { server, offline, disagreement: compareVerdicts(server, offline) };
  } catch (error) {
    const message = error instanceof Error ? (error.stack ?? error.message).split("\n", 3).join(" ") : String(error);
    const offline = { valid: false, causes: [], message };
    return { server, offline, disagreement: { fault: "crash", topic: String(error).slice(0, 80) } };
  }
}
