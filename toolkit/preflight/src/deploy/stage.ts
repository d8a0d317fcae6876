import type { Checker } from "@kubewright/check";
import { groupKindOf } from "@kubewright/client/shared";
import { quote } from "@kubewright/core-utils";
import { isEqual } from "@kubewright/merge/shared";
import type { ApiObject, Attempt, Missing, Rehearsal, Writer } from "@kubewright/sandbox/shared";
import { isError, softened } from "../issues.js";
import type { Deploy } from "../links/deploy.js";
import { isAmong, type Names, standInFor } from "./absent.js";
import { Doubts } from "./doubts.js";
import { UNKNOWN_NAMESPACE } from "./subject.js";

const NAMESPACE = { apiVersion: "v1", kind: "Namespace", namespace: "" };
const IN_UNKNOWN_NAMESPACE = "the labels, quotas and limits of a namespace whose name is filled in later";

/** The sandbox of one deploy, and how far it is like the real cluster. */
export class Stage {
  readonly doubts: Doubts = new Doubts();
  readonly unchecked: Set<string>;
  /** Is told of each object that is stored for an input, itself included, and how many it stands for. */
  onStored: ((input: object, stored: ApiObject, count: number) => void) | undefined;
  /** Objects that the cluster will hold, although the sandbox cannot. */
  readonly presumed: Names[] = [];
  readonly cluster: Rehearsal;
  readonly checker: Checker;
  /** How much of the real cluster the existing objects show. */
  knowledge: Pick<Deploy, "complete" | "isUnread"> = { complete: false };
  readonly #presumedNamespaces = new Set<string>();

  constructor(parts: Pick<Stage, "cluster" | "checker" | "unchecked">) {
    this.cluster = parts.cluster;
    this.checker = parts.checker;
    this.unchecked = parts.unchecked;
  }

  /** What a real cluster would take into account, and this one could not. */
  remarks(): string[] {
    const names = [...this.#presumedNamespaces].filter((name) => name !== UNKNOWN_NAMESPACE).map((name) => quote(name));
    return [
      ...(names.length > 0 ? [`the labels of namespaces that are only taken to exist: ${names.join(", ")}`] : []),
      ...(this.#presumedNamespaces.has(UNKNOWN_NAMESPACE) ? [IN_UNKNOWN_NAMESPACE] : []),
      ...this.unchecked,
    ];
  }

  /** Whether its absence from the sandbox has another cause, of which the user is told. */
  #isAccountedFor(missing: Missing): boolean {
    const { namespace, name } = missing;
    if (isAmong(missing, this.presumed)) return true;
    if ([name, namespace].includes(UNKNOWN_NAMESPACE)) return false;
    return this.knowledge.isUnread?.({ type: groupKindOf(missing), namespace, name: name || undefined }) ?? false;
  }

  #mayBeThere(missing: Missing): boolean {
    return (
      !this.knowledge.complete ||
      [missing.name, missing.namespace].includes(UNKNOWN_NAMESPACE) ||
      this.#isAccountedFor(missing)
    );
  }

  /** Makes a write. Where it lacks what the real cluster may have, that is a warning, and it is made again with a stand-in. */
  async write(object: ApiObject, writer: Writer, send: (writer: Writer) => Promise<Attempt>): Promise<Attempt> {
    const name = object.metadata.namespace;
    if (name && !this.cluster.hasNamespace(name) && this.#mayBeThere({ ...NAMESPACE, name })) {
      await this.cluster.presume(name);
      this.#presumedNamespaces.add(name);
    }
    const attempt = await send(writer);
    const lack = attempt.issues.find((issue) => isError(issue) && issue.missing && this.#mayBeThere(issue.missing));
    const missing = lack?.missing;
    if (!lack || !missing || writer.assumed?.some((one) => isEqual(one, missing))) return attempt;
    const standIn = standInFor(missing, object);
    if (standIn) await this.cluster.hold(standIn);
    const again = await this.write(object, { ...writer, assumed: [...(writer.assumed ?? []), missing] }, send);
    // Whatever else needs it gets a warning of its own.
    if (standIn) await this.cluster.drop(standIn);
    if (this.#isAccountedFor(missing)) return again;
    return { ...again, issues: [softened(lack, "unless the cluster has it already"), ...again.issues] };
  }
}
