/** Whether an object does its job yet. `failed` means that waiting longer will not help. */
export interface Readiness {
  readonly state: "ready" | "pending" | "failed";
  /** What is missing or went wrong, in the object's own words where it has any. */
  readonly message: string;
}

export const READY: Readiness = { state: "ready", message: "ready" };

export function pending(message: string): Readiness {
  return { state: "pending", message };
}

export function failed(message: string): Readiness {
  return { state: "failed", message };
}

export interface Condition {
  readonly type?: string;
  readonly status?: string;
  readonly reason?: string;
  readonly message?: string;
  readonly observedGeneration?: number | bigint;
}

/** The fields that readiness reads on any kind, with those of one kind's spec and status. */
export interface Observed<Spec = unknown, Status = unknown> {
  readonly metadata?: { readonly generation?: number | bigint; readonly deletionTimestamp?: string };
  readonly spec?: Partial<Spec>;
  readonly status?: Partial<Status> & {
    readonly conditions?: Condition[];
    readonly observedGeneration?: number | bigint;
  };
}

/** The condition of this type, if it has this status. */
export function condition(object: Observed, type: string, status?: "True" | "False"): Condition | undefined {
  const conditions = object.status?.conditions;
  const found = Array.isArray(conditions) ? conditions.find((candidate) => candidate?.type === type) : undefined;
  return status === undefined || found?.status === status ? found : undefined;
}

export function wordsOf({ reason, message }: Pick<Condition, "reason" | "message">): string {
  return [reason, message].filter(Boolean).join(": ") || "no reason given";
}

/** Whether a status was written for an older spec, and so says nothing about this one. */
export function isStale(object: Observed, observedGeneration: number | bigint | undefined): boolean {
  return observedGeneration !== undefined && observedGeneration < (object.metadata?.generation ?? 0);
}

export const UNOBSERVED: Readiness = pending("its controller has not seen the latest change");
