import type { CheckIssue } from "@kubewright/check";
import { formatPath, type Path } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { startsWith } from "../issues.js";
import type { Subject } from "./subject.js";

const SIZE =
  `resources overhead runtimeClassName priorityClassName restartPolicy activeDeadlineSeconds affinity replicas
  parallelism completions storageClassName volumeAttributesClassName allocateLoadBalancerNodePorts`.split(/\s+/);

/** The fields that a plugin goes by, besides the one that it names. One that is not here may go by any. */
const FIELDS_READ = new Map<string, readonly string[]>([
  ["admission/namespace-lifecycle", []],
  ["admission/service-account", []],
  ["admission/pod-security", ["securityContext", "os", "hostUsers"]],
  ["admission/priority", ["priorityClassName"]],
  ["admission/runtime-class", ["runtimeClassName"]],
  ["admission/limit-ranger", SIZE],
  ["admission/resource-quota", SIZE],
]);

/** Where an unknown value may hide whole containers, or whether anything runs. */
const WIDE =
  /^spec(?:\.jobTemplate)?(?:\.spec)?(?:\.template)?(?:\.spec)?(?:\.(?:suspend|paused)|\.\w*[cC]ontainers(?:\[\d+\])?)?$/;

const POLICY_CODE = /policy$/;

/** The codes of the issues in which objects of a kind have a say. */
const DECIDED_BY = new Map<string, RegExp>([
  ["Namespace", /policy$|pod-security|admin-access/],
  ["LimitRange", /limit-ranger|quota|^object\//],
  ["ResourceQuota", /quota/],
  ["PriorityClass", /priority|quota/],
  ["RuntimeClass", /runtime-class/],
  ["ValidatingAdmissionPolicy", POLICY_CODE],
  ["ValidatingAdmissionPolicyBinding", POLICY_CODE],
  ["MutatingAdmissionPolicy", /./],
  ["MutatingAdmissionPolicyBinding", /./],
]);

/** Knows which refusals the real cluster might not give, because it will see values that are not known here. */
export class Doubts {
  /** By kind, the namespaces on which some object bears that is not fully known; `""` stands for all. */
  readonly #kinds = new Map<string, Set<string>>();
  readonly #parameterKinds = new Set<unknown>();

  /** To be told of every object. One that `isAbsent` from the sandbox is unknown as a whole. */
  notice({ kind, object, unknowns }: Subject, isAbsent: boolean): void {
    this.#parameterKinds.add(valueAt(object, ["spec", "paramKind", "kind"]));
    const bearing = unknowns.filter(
      (path) => kind !== "Namespace" || startsWith(["metadata", "labels"], path.slice(0, 2)),
    );
    if (bearing.length === 0 && !isAbsent) return;
    const place = kind === "Namespace" ? object.metadata.name : DECIDED_BY.has(kind) && object.metadata.namespace;
    this.suspect(kind, place || "");
  }

  /** Objects of this kind may be other than they seem, in a namespace or, given `""`, in all. */
  suspect(kind: string, namespace: string): void {
    this.#kinds.set(kind, (this.#kinds.get(kind) ?? new Set<string>()).add(namespace));
  }

  /** The issue's path leads into the subject. */
  cover({ object, unknowns }: Subject, { code, path }: CheckIssue): boolean {
    const read = FIELDS_READ.get(code);
    const isRead = (unknown: Path): boolean =>
      !read ||
      startsWith(path, unknown) ||
      (path.length > 0 && startsWith(unknown, path) && !WIDE.test(formatPath(path))) ||
      unknown.some((step) => read.includes(String(step))) ||
      WIDE.test(formatPath(unknown));
    if (unknowns.some(isRead)) return true;
    return [...this.#kinds].some(([kind, namespaces]) => {
      const decided = this.#parameterKinds.has(kind) ? POLICY_CODE : DECIDED_BY.get(kind);
      return decided?.test(code) && (namespaces.has("") || namespaces.has(object.metadata.namespace ?? ""));
    });
  }
}
