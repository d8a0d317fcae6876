import { expect, it } from "vitest";
import { MutatingAdmissionPolicyBinding } from "../src/generated/index.js";

it("denies by default when the parameters are not found", () => {
  const binding = MutatingAdmissionPolicyBinding.create({
    metadata: { name: "lamps" },
    spec: { policyName: "lamps", paramRef: { name: "limits" } },
  });
  expect(MutatingAdmissionPolicyBinding.withDefaults(binding).spec.paramRef?.parameterNotFoundAction).toBe("Deny");
});
