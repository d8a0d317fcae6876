/** Gathers from the cluster what `@kubewright/check` needs for its verdict on a write. */
import { type Checker, type CheckOptions, createChecker, type Verdict } from "@kubewright/check";
import { type AnyKind, type Issue, parseRelease, UNKNOWN } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type Address, isAddressable } from "./address.js";
import { resourcesDefinedBy } from "./batch/definitions.js";
import { definitionNameOf } from "./batch/target.js";
import { readIfPresent } from "./calls/read.js";
import type { Discovery } from "./discovery.js";
import { isClusterError, isForbidden, isInvalid, isNotFound } from "./errors.js";
import type { Session } from "./http/session.js";
import type { CallOptions, ConnectOptions } from "./options.js";
import type { Applicant } from "./ownership/predecessors.js";
import { plainApplier } from "./ownership/take-over.js";
import type { Resource } from "./resource.js";

export interface Write extends Pick<CheckOptions, "operation" | "partial" | "subresource"> {
  readonly address: Address;
  readonly body: unknown;
  readonly kind: AnyKind | undefined;
}

const DEFINITIONS: Resource = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  namespaced: false,
};

/** Many accounts may write what they may not read. */
function unknownIfHidden(error: unknown): typeof UNKNOWN {
  if (
    isForbidden(error) ||
    isInvalid(error) ||
    isNotFound(error) ||
    (isClusterError(error) && error.status?.code === 404)
  )
    return UNKNOWN;
  throw error;
}

function notChecked(why: string): Issue {
  const message = `was not checked: ${why}`;
  return {
    severity: "warning",
    code: "object/not-checked",
    field: "",
    reason: "FieldValueNotFound",
    message,
    path: [],
  };
}

export class OfflineCheck {
  readonly #session: Session;
  readonly #discovery: Discovery;
  readonly #settings: Pick<ConnectOptions, "kinds" | "featureGates">;

  constructor(session: Session, discovery: Discovery, { kinds, featureGates }: ConnectOptions) {
    this.#settings = { kinds, featureGates };
    this.#session = session;
    this.#discovery = discovery;
  }

  /** Checks as the cluster's release, with a definition among those given, else the one in the cluster. */
  async checkerWith(given: readonly object[], options: CallOptions): Promise<Checker | undefined> {
    const kubernetesVersion = await this.#release(options);
    if (!kubernetesVersion) return undefined;
    const definitions = async (apiVersion: string, kind: string): Promise<object[]> => {
      const isWanted = (resource: Resource) => resource.apiVersion === apiVersion && resource.kind === kind;
      const definition =
        given.findLast((candidate) => resourcesDefinedBy(candidate).some(isWanted)) ??
        (await this.#definitionOf(apiVersion, kind, options).catch(unknownIfHidden));
      return typeof definition === "object" ? [definition] : [];
    };
    return createChecker({ ...this.#settings, kubernetesVersion, definitions });
  }

  /** For a write that is not sent. It reads the live object, and a custom resource's definition. */
  async inFull(write: Write, applicant: Applicant, options: CallOptions): Promise<readonly Issue[]> {
    const checker = await this.checkerWith([], options);
    if (!checker) return [notChecked("the server does not tell its release")];
    const before = await this.#live(write, options);
    const fieldManager = plainApplier(write.body, before, applicant);
    const { status, issues } = await checker.check(write.body, { ...write, before, fieldManager });
    return status === "skipped" && issues.length === 0 ? [notChecked("nothing here describes its kind")] : issues;
  }

  /**
   * For a write that the server is about to judge anyway, so a body that passes by itself costs no request. Any other is
   * checked against the live object, because an update may leave things out and may keep what a new object could not have.
   */
  async beforeSending(write: Write, options: CallOptions): Promise<readonly Issue[]> {
    const kubernetesVersion = write.kind && (await this.#release(options));
    if (!kubernetesVersion) return [];
    const checker = await createChecker({ ...this.#settings, kubernetesVersion });
    let verdict: Verdict = await checker.check(write.body, write);
    const before = verdict.status === "invalid" && write.operation !== "create" && (await this.#live(write, options));
    if (before) verdict = await checker.check(write.body, { ...write, before });
    // Whoever creates an object has no use for advice on applying it.
    return write.operation === "create"
      ? verdict.issues.filter(({ code }) => !code.startsWith("apply/"))
      : verdict.issues;
  }

  async #release(options: CallOptions): Promise<string | undefined> {
    const release = await this.#discovery.release(options).catch(unknownIfHidden);
    return release !== UNKNOWN && parseRelease(release) !== undefined ? release : undefined;
  }

  async #live({ address }: Write, options: CallOptions): Promise<CheckOptions["before"]> {
    return isAddressable(address) ? readIfPresent(this.#session, address, options).catch(unknownIfHidden) : undefined;
  }

  /** An aggregated API has none. */
  async #definitionOf(apiVersion: string, kind: string, options: CallOptions): Promise<object | undefined> {
    const resource = await this.#discovery.resource(apiVersion, kind, options);
    return readIfPresent(
      this.#session,
      { resource: DEFINITIONS, namespace: undefined, name: definitionNameOf({ resource }) },
      options,
    );
  }
}

/** What a merge or strategic patch sets: the patch without its deletions and directives. */
export function valuesSetBy(patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.filter((item) => !(isObject(item) && "$patch" in item)).map(valuesSetBy);
  if (!isObject(patch)) return patch;
  const set = Object.entries(patch).filter(([key, value]) => value !== null && !key.startsWith("$"));
  return Object.fromEntries(set.map(([key, value]) => [key, valuesSetBy(value)]));
}
