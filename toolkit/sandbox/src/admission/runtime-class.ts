import { compareQuantities, quote, sameValue } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Pod, PodSpec, Toleration } from "@kubewright/core-v1";
import {
  type AdmissionPlugin,
  type AdmissionRequest,
  created,
  type Finding,
  forbidden,
  forbidIfAny,
} from "./plugin.js";

const CODE = "admission/runtime-class";

type Overhead = NonNullable<PodSpec["overhead"]>;

interface RuntimeClass {
  readonly overhead?: { readonly podFixed?: Overhead };
  readonly scheduling?: Pick<PodSpec, "nodeSelector" | "tolerations">;
}

/** A Pod takes its overhead, and where it may run, from its runtime's class. */
export const runtimeClass: AdmissionPlugin = {
  name: "RuntimeClass",
  mutate(request) {
    const spec = created<Pod>(request, "pods")?.spec;
    if (!spec) return;
    const { overhead, scheduling } = classOf(request, spec) ?? {};
    const disagrees = overhead && spec.overhead && !hasOverheadOf(spec, overhead);
    forbidIfAny(request, CODE, [
      ...(disagrees ? [wrongOverhead(overhead)] : []),
      ...selectorConflicts(spec, scheduling?.nodeSelector ?? {}),
    ]);
    if (overhead) spec.overhead = overhead.podFixed && { ...overhead.podFixed };
    if (!scheduling) return;
    if (scheduling.nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...scheduling.nodeSelector };
    spec.tolerations = withoutRedundant([
      ...(spec.tolerations ?? []),
      ...structuredClone(scheduling.tolerations ?? []),
    ]);
  },
  validate(request) {
    const spec = created<Pod>(request, "pods")?.spec;
    if (!spec) return;
    const overhead = classOf(request, spec)?.overhead;
    // Without one in the class, the server refuses even `overhead: {}`, which decoding has dropped.
    const isUnfounded = !overhead && sameValue(valueAt(request.write.body, ["spec", "overhead"]) ?? false, {});
    if (isUnfounded || !hasOverheadOf(spec, overhead)) throw forbidden(request, CODE, [wrongOverhead(overhead)]);
  },
};

function classOf(request: AdmissionRequest, { runtimeClassName: name }: PodSpec): RuntimeClass | undefined {
  // No class can have an empty name, and validation refuses it.
  if (!name) return undefined;
  const entry = request.server.store.get("runtimeclasses.node.k8s.io", "", name);
  if (entry) return entry.object as RuntimeClass;
  const missing = { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass", namespace: "", name };
  const message = `there is no RuntimeClass ${quote(name)}`;
  throw forbidden(request, CODE, [{ path: ["spec", "runtimeClassName"], message, missing }]);
}

function hasOverheadOf({ overhead: own = {} }: PodSpec, overhead: RuntimeClass["overhead"]): boolean {
  const fixed = overhead?.podFixed ?? {};
  return Object.keys({ ...own, ...fixed }).every((name) => {
    const [a, b] = [own[name], fixed[name]];
    return a !== undefined && b !== undefined && compareQuantities(a, b) === 0;
  });
}

function wrongOverhead(overhead: RuntimeClass["overhead"]): Finding {
  const otherwise = overhead ? ", or equal that of the RuntimeClass" : ": only a RuntimeClass gives one";
  return { path: ["spec", "overhead"], message: `must be left out${otherwise}` };
}

function selectorConflicts({ nodeSelector = {} }: PodSpec, required: Readonly<Record<string, string>>): Finding[] {
  return Object.entries(required)
    .filter(([key, value]) => Object.hasOwn(nodeSelector, key) && nodeSelector[key] !== value)
    .map(([key, value]) => ({
      path: ["spec", "nodeSelector", key],
      message: `must be left out, or be ${quote(value)} as in the RuntimeClass`,
    }));
}

/** Drops each toleration that another covers. Of equal ones the first stays. */
function withoutRedundant(all: readonly Toleration[]): Toleration[] {
  const kept: Toleration[] = [];
  all.forEach((one, index) => {
    const later = all.slice(index + 1).filter((other) => !sameValue(other, one));
    if (![...kept, ...later].some((other) => covers(other, one))) kept.push(one);
  });
  return kept;
}

function covers(wide: Toleration, narrow: Toleration): boolean {
  if (sameValue(wide, narrow)) return true;
  const { key, effect, operator = "Equal", tolerationSeconds = Infinity } = wide;
  const coversValue =
    operator === "Exists" || (operator === "Equal" && narrow.operator === "Equal" && narrow.value === wide.value);
  return (
    coversValue &&
    (key === narrow.key || (!key && operator === "Exists")) &&
    (!effect || effect === narrow.effect) &&
    (effect !== "NoExecute" || (narrow.tolerationSeconds ?? Infinity) <= tolerationSeconds)
  );
}
