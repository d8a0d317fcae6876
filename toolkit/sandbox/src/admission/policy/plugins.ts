/** The two plugins that enforce policies. Their code, and CEL's evaluator with it, loads once a policy is bound. */
import { isGateOnIn } from "@kubewright/core-utils/rules";
import type { AdmissionPlugin, AdmissionRequest } from "../plugin.js";
import type { PolicyKeys } from "./bindings.js";
import { isExempt } from "./request.js";

const keysOf = (sort: string): PolicyKeys => ({
  policies: `${sort}admissionpolicies.admissionregistration.k8s.io`,
  bindings: `${sort}admissionpolicybindings.admissionregistration.k8s.io`,
});
const VALIDATING = keysOf("validating");
const MUTATING = keysOf("mutating");

function mayMeet(request: AdmissionRequest, { policies, bindings }: PolicyKeys): boolean {
  const { store } = request.server;
  return store.has(bindings) && store.has(policies) && !isExempt(request);
}

let validating: Promise<typeof import("./validating.js")> | undefined;
let mutating: Promise<typeof import("./mutating.js")> | undefined;

export const validatingAdmissionPolicy: AdmissionPlugin = {
  name: "ValidatingAdmissionPolicy",
  validate(request) {
    if (!mayMeet(request, VALIDATING)) return;
    validating ??= import("./validating.js");
    return validating.then(({ enforce }) => enforce(request, VALIDATING));
  },
};

/** The requests that were mutated, each with the invocations that ask to run again. */
const mutated = new WeakMap<AdmissionRequest, ReadonlySet<string>>();

export const mutatingAdmissionPolicy: AdmissionPlugin = {
  name: "MutatingAdmissionPolicy",
  mutate(request) {
    const { release, kindOptions } = request.server;
    if (!mayMeet(request, MUTATING) || !isGateOnIn(release, kindOptions.featureGates, "MutatingAdmissionPolicy"))
      return;
    mutating ??= import("./mutating.js");
    return mutating.then(async ({ mutate }) => {
      const reinvocable = await mutate(request, MUTATING, mutated.get(request));
      if (reinvocable) mutated.set(request, reinvocable);
    });
  },
  wantsSecondPass: (request) => mutated.has(request),
};
