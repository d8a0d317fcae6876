import type { Path } from "@kubewright/core-utils";
import type { PodSecurityContext, PodSpec, SecurityContext } from "@kubewright/core-v1";
import type { PlacedContainer } from "../containers.js";
import type { Finding } from "../plugin.js";

/** A Pod or a template, and the standard that it is held to: baseline, or restricted. */
export interface Review {
  readonly annotations: Readonly<Record<string, string>>;
  readonly spec: PodSpec;
  readonly containers: readonly PlacedContainer[];
  readonly isRestricted: boolean;
  /** The minor release whose standard applies. It is never newer than the server's. */
  readonly version: number;
  /** The server's own minor release. */
  readonly release: number;
  /** From 1.25 on, a Windows Pod need not set what only Linux has. */
  readonly isExemptAsWindows: boolean;
  /** From 1.35 on, and before that with a feature gate, root in a user namespace of its own is not the node's root. */
  readonly isExemptByUserNamespace: boolean;
}

/** Paths lead from the top of the Pod. */
export type Check = (review: Review) => Finding[];

export interface Setting<T> {
  /** Undefined where it is not set. */
  readonly value: T | undefined;
  readonly path: Path;
}

/** A field of each container's security context. */
export function inContainers<K extends keyof SecurityContext>(review: Review, key: K): Setting<SecurityContext[K]>[] {
  return review.containers.map(({ container, path }) => ({
    value: container.securityContext?.[key],
    path: [...path, "securityContext", key],
  }));
}

/** A field that both sorts of security context have: the Pod's first, then each container's. */
export function inPodAndContainers<K extends keyof SecurityContext & keyof PodSecurityContext>(
  review: Review,
  key: K,
): Setting<SecurityContext[K]>[] {
  const value = review.spec.securityContext?.[key] as SecurityContext[K];
  return [{ value, path: ["spec", "securityContext", key] }, ...inContainers(review, key)];
}

/** Whether some container has the field neither itself nor from the Pod. */
export function isLeftOut(review: Review, key: keyof SecurityContext & keyof PodSecurityContext): boolean {
  const [pod, ...containers] = inPodAndContainers(review, key);
  return pod?.value === undefined && containers.some(({ value }) => value === undefined);
}

/** A finding for each setting that is wrong, at the setting or at `below` within it. */
export function reportWhere<T>(
  settings: readonly Setting<T>[],
  isWrong: (value: T | undefined) => unknown,
  message: string,
  ...below: Path
): Finding[] {
  return settings.filter(({ value }) => isWrong(value)).map(({ path }) => ({ path: [...path, ...below], message }));
}
