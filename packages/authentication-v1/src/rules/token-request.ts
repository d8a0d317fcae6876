import { between, fields, must, oneOf, orEmpty, type Rule, required } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { BoundObjectReference, TokenRequest } from "../generated/types.js";

// The server reads only the group out of apiVersion, and takes text that it cannot read for the core group.
const boundObjectRef: Rule<BoundObjectReference> = fields({
  apiVersion: must((text) => !/^[^/]+\/[^/]*$/.test(text), "must be v1"),
  kind: orEmpty(oneOf("Pod", "Secret", "Node")),
  name: required,
});

export const tokenRequestRules: KindRules<TokenRequest> = {
  ignoresMetadata: true,
  secretFields: ["status"],
  always: fields({ spec: fields({ expirationSeconds: between(600, 2 ** 32), boundObjectRef }) }),
};
