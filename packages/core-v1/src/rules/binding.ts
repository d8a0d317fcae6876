import { fields, oneOf, required } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Binding } from "../generated/types.js";

export const bindingRules: KindRules<Binding> = {
  ignoresMetadata: true,
  // The name is that of the Pod to bind.
  always: fields({ metadata: fields({ name: required }), target: fields({ kind: oneOf("Node"), name: required }) }),
};
