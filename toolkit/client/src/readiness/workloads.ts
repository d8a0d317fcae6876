import {
  condition,
  failed,
  isStale,
  type Observed,
  pending,
  READY,
  type Readiness,
  UNOBSERVED,
  wordsOf,
} from "./state.js";

type Counts<Name extends string> = Record<Name, number>;

interface UpdateStrategy {
  updateStrategy: { type?: string; rollingUpdate?: { partition?: number } };
}

export function deploymentReadiness(
  object: Observed<{ replicas: number; paused: boolean }, Counts<"replicas" | "updatedReplicas" | "availableReplicas">>,
): Readiness {
  if (isStale(object, object.status?.observedGeneration ?? 0)) return UNOBSERVED;
  const progress = condition(object, "Progressing", "False");
  const blocked = condition(object, "ReplicaFailure", "True");
  const because = blocked ? ` (${wordsOf(blocked)})` : "";
  if (progress?.reason === "ProgressDeadlineExceeded") return failed(wordsOf(progress) + because);

  const wanted = object.spec?.replicas ?? 1;
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = object.status ?? {};
  if (updatedReplicas < wanted) {
    return pending(`${updatedReplicas} of ${wanted} replicas updated${object.spec?.paused ? " (paused)" : because}`);
  }
  if (replicas > wanted) return pending(`${replicas - wanted} of ${replicas} replicas still to stop`);
  return availableReplicas < wanted ? pending(`${availableReplicas} of ${wanted} replicas available`) : READY;
}

/** For a ReplicaSet or a ReplicationController. */
export function replicaSetReadiness(
  object: Observed<{ replicas: number }, Counts<"replicas" | "fullyLabeledReplicas" | "availableReplicas">>,
): Readiness {
  if (isStale(object, object.status?.observedGeneration ?? 0)) return UNOBSERVED;
  const blocked = condition(object, "ReplicaFailure", "True");
  if (blocked) return pending(wordsOf(blocked));
  const wanted = object.spec?.replicas ?? 1;
  const { replicas = 0, fullyLabeledReplicas = 0, availableReplicas = 0 } = object.status ?? {};
  if (availableReplicas < wanted) return pending(`${availableReplicas} of ${wanted} replicas available`);
  if (fullyLabeledReplicas < wanted) return pending(`${fullyLabeledReplicas} of ${wanted} replicas labelled`);
  return replicas > wanted ? pending(`${replicas - wanted} of ${replicas} replicas still to stop`) : READY;
}

export function statefulSetReadiness(
  object: Observed<
    { replicas: number } & UpdateStrategy,
    Counts<"replicas" | "updatedReplicas" | "readyReplicas" | "availableReplicas">
  >,
): Readiness {
  if (isStale(object, object.status?.observedGeneration ?? 0)) return UNOBSERVED;
  const { replicas: wanted = 1, updateStrategy } = object.spec ?? {};
  // Before 1.22 there is no count of available replicas.
  const {
    replicas = 0,
    updatedReplicas = 0,
    readyReplicas = 0,
    availableReplicas = readyReplicas,
  } = object.status ?? {};
  const toUpdate = updateStrategy?.type === "OnDelete" ? 0 : wanted - (updateStrategy?.rollingUpdate?.partition ?? 0);
  if (updatedReplicas < toUpdate) return pending(`${updatedReplicas} of ${toUpdate} replicas updated`);
  if (replicas > wanted) return pending(`${replicas - wanted} of ${replicas} replicas still to stop`);
  return availableReplicas < wanted ? pending(`${availableReplicas} of ${wanted} replicas available`) : READY;
}

export function daemonSetReadiness(
  object: Observed<UpdateStrategy, Counts<"desiredNumberScheduled" | "updatedNumberScheduled" | "numberAvailable">>,
): Readiness {
  if (isStale(object, object.status?.observedGeneration ?? 0)) return UNOBSERVED;
  const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled = 0, numberAvailable = 0 } = object.status ?? {};
  if (object.spec?.updateStrategy?.type !== "OnDelete" && updatedNumberScheduled < wanted) {
    return pending(`${updatedNumberScheduled} of ${wanted} pods updated`);
  }
  return numberAvailable < wanted ? pending(`${numberAvailable} of ${wanted} pods available`) : READY;
}

export function jobReadiness(
  object: Observed<{ suspend: boolean }, Counts<"active" | "succeeded" | "failed">>,
): Readiness {
  // FailureTarget comes first, while the last Pods are still stopping.
  const failure = condition(object, "Failed", "True") ?? condition(object, "FailureTarget", "True");
  if (failure) return failed(wordsOf(failure));
  if (condition(object, "Complete", "True")) return READY;
  if (object.spec?.suspend) return pending("it is suspended");
  const { active = 0, succeeded = 0, failed: failures = 0 } = object.status ?? {};
  return pending(`${active} active, ${succeeded} succeeded, ${failures} failed`);
}
