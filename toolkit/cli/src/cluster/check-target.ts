import { findKind } from "@kubewright/catalog";
import { type Cluster, isNotFound } from "@kubewright/client";
import { type Issue, parseRelease } from "@kubewright/core-utils";
import { isError } from "../check/result.js";
import { compileExpressions, holdsExpressions } from "../custom/expressions.js";
import { earlierState } from "./earlier-states.js";
import type { Target } from "./target.js";

/** What can be found wrong with applying a target, without a write. */
export async function checkTarget(cluster: Cluster, target: Target): Promise<readonly Issue[]> {
  try {
    const issues = await cluster.validate(target.object);
    return [...issues, ...(await expressionIssues(cluster, target, issues))];
  } catch (error) {
    // No kind could be made of its definition, which is reported itself.
    if (target.awaitsDefinition && isNotFound(error)) return [];
    throw error;
  }
}

async function expressionIssues(cluster: Cluster, target: Target, issues: readonly Issue[]): Promise<readonly Issue[]> {
  const { object, isPatch } = target;
  // A patch may name variables and fields that only the live object declares.
  if (isPatch || !holdsExpressions(object)) return [];
  const kind = await findKind(object.apiVersion, object.kind);
  const kubernetesVersion = await cluster.kubernetesVersion();
  if (!kind || (parseRelease(kubernetesVersion) ?? Infinity) > kind.releases.newest) return [];
  const found = await compileExpressions(object, issues, kubernetesVersion);
  // The server is more lenient with the expressions of an object that it already has.
  return found.some(isError) && (await earlierState(cluster, target)) ? [] : found;
}
