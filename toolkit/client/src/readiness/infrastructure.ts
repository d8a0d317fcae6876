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

interface Balanced {
  loadBalancer: { ingress?: unknown[] };
}

export function claimReadiness({ status }: Observed<unknown, { phase: string }>): Readiness {
  if (status?.phase === "Lost") return failed("it has lost its volume");
  return status?.phase === "Bound" ? READY : pending("it is not bound to a volume");
}

export function ingressReadiness({ status }: Observed<unknown, Balanced>): Readiness {
  return status?.loadBalancer?.ingress?.length ? READY : pending("its load balancer has no address");
}

export function serviceReadiness(object: Observed<{ type: string }, Balanced>): Readiness {
  return object.spec?.type === "LoadBalancer" ? ingressReadiness(object) : READY;
}

export function namespaceReadiness({ status }: Observed<unknown, { phase: string }>): Readiness {
  return status?.phase === "Active" ? READY : pending("it is not active");
}

export function definitionReadiness(object: Observed): Readiness {
  const refused = condition(object, "NamesAccepted", "False");
  if (refused) return failed(wordsOf(refused));
  return condition(object, "Established", "True") ? READY : pending("it is not established");
}

export function apiServiceReadiness(object: Observed): Readiness {
  const available = condition(object, "Available");
  if (!available) return pending("it has no Available condition");
  return available.status === "True" ? READY : pending(wordsOf(available));
}

/** For a kind that is known to get a Ready condition, so that having none yet means not ready. */
export function readyConditionReadiness(object: Observed): Readiness {
  return condition(object, "Ready") ? conventionalReadiness(object) : pending("it has no Ready condition");
}

/** For any other kind: `observedGeneration`, then the Stalled, Reconciling and Ready conditions, wherever it has them. */
export function conventionalReadiness(object: Observed): Readiness {
  const ready = condition(object, "Ready");
  if (isStale(object, object.status?.observedGeneration) || isStale(object, ready?.observedGeneration))
    return UNOBSERVED;
  const stalled = condition(object, "Stalled", "True");
  if (stalled && !isStale(object, stalled.observedGeneration)) return failed(wordsOf(stalled));
  const reconciling = condition(object, "Reconciling", "True");
  if (reconciling) return pending(`it is reconciling (${wordsOf(reconciling)})`);
  return !ready || ready.status === "True" ? READY : pending(wordsOf(ready));
}
