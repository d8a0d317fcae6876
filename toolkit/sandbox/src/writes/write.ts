import type { ApiObject } from "../object.js";
import type { Resource } from "../resources/resource.js";

export interface User {
  readonly username: string;
  readonly groups: readonly string[];
}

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
