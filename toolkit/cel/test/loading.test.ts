import { expect, it, vi } from "vitest";

vi.mock("@bufbuild/cel", () => {
  throw new Error("the evaluator was loaded");
});

it("checks expressions without the evaluator", async () => {
  const { checkExpressions } = await import("../src/index.js");
  const selectors = [{ cel: { expression: "device.model == 'a'" } }];
  const issues = await checkExpressions({ apiVersion: "resource.k8s.io/v1", kind: "DeviceClass", spec: { selectors } });
  expect(issues).toMatchObject([{ severity: "error", field: "spec.selectors[0].cel.expression" }]);
  await expect(import("../src/shared/evaluator.js")).rejects.toThrow();
});
