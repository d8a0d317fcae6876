/** Ratcheting in a pod, which asks the old pod or pod template of whatever kind is being updated. */
import { type Check, type Draft, type Excuse, type Place, ratcheting } from "@kubewright/core-utils/rules";
import type { PodSpec, PodTemplateSpec } from "../generated/types.js";

type Template = Draft<PodTemplateSpec>;

export interface PodHolder extends Template {
  template?: Template;
  spec?: Draft<PodSpec> & { template?: Template; jobTemplate?: PodHolder };
}

/** A Pod itself, or the template in a PodTemplate or a workload. */
export function podOf(object: PodHolder): Template {
  return object.template ?? (object.spec?.jobTemplate ?? object).spec?.template ?? object;
}

/** `ratcheting`, where the excuse is somewhere in the old pod's spec. */
export function podRatcheting<Value>(
  excuse: (old: Draft<PodSpec>, at: Place) => Excuse<NoInfer<Value>>,
  check: Check<Value>,
  relaxed?: NoInfer<Check<Value>>,
): Check<Value> {
  return ratcheting((old: PodHolder, at) => excuse(podOf(old).spec ?? {}, at), check, relaxed);
}
