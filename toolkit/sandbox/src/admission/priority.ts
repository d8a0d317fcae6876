import { quote } from "@kubewright/core-utils";
import type { Pod, PodSpec } from "@kubewright/core-v1";
import type { Store } from "../store/store.js";
import { type AdmissionPlugin, type AdmissionRequest, forbidden, forbidIfAny, written } from "./plugin.js";

const CODE = "admission/priority";
const CLASSES = "priorityclasses.scheduling.k8s.io";

interface PriorityClass {
  readonly metadata: { readonly name?: string | undefined };
  readonly value?: number;
  readonly globalDefault?: boolean;
  readonly preemptionPolicy?: PodSpec["preemptionPolicy"];
}

/** A Pod takes its priority from the class that it names, or from the one default class. */
export const priority: AdmissionPlugin = {
  name: "Priority",
  mutate(request) {
    const spec = written<Pod>(request, "pods")?.spec;
    if (!spec) return;
    const old = (request.oldObject as Pod | undefined)?.spec;
    if (!old) return takeFromClass(request, spec);
    spec.priority ??= old.priority;
    spec.preemptionPolicy ??= old.preemptionPolicy;
  },
  validate(request) {
    if (!written<PriorityClass>(request, CLASSES)?.globalDefault) return;
    const name = defaultClass(request.server.store)?.metadata.name;
    if (name === undefined || name === request.oldObject?.metadata.name) return;
    const message = `can be true for one class only, and is for ${quote(name)}`;
    throw forbidden(request, CODE, [{ path: ["globalDefault"], message }]);
  },
};

/** A race can leave a cluster with several, of which the lowest counts. */
function defaultClass(store: Store): PriorityClass | undefined {
  const classes = store.all(CLASSES).map(({ object }): PriorityClass => object);
  return classes.filter(({ globalDefault }) => globalDefault).sort((a, b) => (a.value ?? 0) - (b.value ?? 0))[0];
}

function takeFromClass(request: AdmissionRequest, spec: PodSpec): void {
  const { store } = request.server;
  const { priorityClassName: name } = spec;
  const chosen: PriorityClass | undefined = name ? store.get(CLASSES, "", name)?.object : defaultClass(store);
  if (name && !chosen) {
    const missing = { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", namespace: "", name };
    const message = `there is no PriorityClass ${quote(name)}`;
    throw forbidden(request, CODE, [{ path: ["spec", "priorityClassName"], message, missing }]);
  }
  const taken = { priority: chosen?.value ?? 0, preemptionPolicy: chosen?.preemptionPolicy ?? "PreemptLowerPriority" };
  const source = chosen ? `the PriorityClass ${quote(chosen.metadata.name ?? "")}` : "a Pod without a PriorityClass";
  const disagreements = (["priority", "preemptionPolicy"] as const)
    .filter((field) => (spec[field] ?? taken[field]) !== taken[field])
    .map((field) => ({ path: ["spec", field], message: `must be left out, or be ${taken[field]} as for ${source}` }));
  forbidIfAny(request, CODE, disagreements);
  Object.assign(spec, taken, chosen && { priorityClassName: chosen.metadata.name });
}
