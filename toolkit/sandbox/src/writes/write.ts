import type { ApiObject } from "../object.js";
import type { Resource } from "../resources/resource.js";
import type { Missing, WriteIssue } from "../status.js";
import type { User } from "../types.js";

/** One request that changes an object. */
export interface Write {
  readonly resource: Resource;
  /** Empty for a cluster-wide object. */
  readonly namespace: string;
  /** Empty in a create, whose body has the name. */
  readonly name: string;
  readonly subresource?: string | undefined;
  readonly user: User;
  readonly fieldManager: string;
  readonly fieldValidation: "Strict" | "Warn" | "Ignore";
  readonly dryRun: boolean;
  /** What the writer sent, before defaults. */
  readonly body?: unknown;
  /** Gathers what to tell the writer. */
  readonly warnings: string[];
  /** If given, gathers admission's warnings once more, each with its code and path. */
  readonly issues?: WriteIssue[] | undefined;
  /** Absent objects that the cluster may hold after all. A policy that needs one for its parameters is passed over. */
  readonly assumed?: readonly Missing[] | undefined;
  /** In a create, how many identical objects this one counts as in quotas, for as long as it is stored. */
  readonly replicas?: number | undefined;
  /** In a create, the object has its stored form before admission, and keeps it. */
  readonly isInStoredForm?: boolean | undefined;
}

export interface Outcome {
  readonly object: ApiObject;
  readonly isNew?: boolean;
}

export const ADMINISTRATOR: User = { username: "admin", groups: ["system:masters", "system:authenticated"] };

/** The user of the writes that the sandbox makes of itself. */
export const SYSTEM: User = { username: "system:apiserver", groups: ["system:masters"] };

export function internalWrite(
  resource: Resource,
  namespace: string,
  name: string,
  fieldManager = "kube-controller-manager",
): Write {
  return {
    resource,
    namespace,
    name,
    user: SYSTEM,
    fieldManager,
    fieldValidation: "Strict",
    dryRun: false,
    warnings: [],
  };
}
