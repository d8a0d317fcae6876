import { typeErrors } from "@kubewright/testing/type-errors";
import { expect, it } from "vitest";

it("compiles right uses and refuses wrong ones", { timeout: 120_000 }, () => {
  expect(typeErrors(new URL("types", import.meta.url))).toBe("");
});
