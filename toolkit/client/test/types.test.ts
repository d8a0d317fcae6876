import { typeErrors } from "@kubewright/testing/type-errors";
import { expect, it } from "vitest";

it("gives calls the types that types/calls.ts expects", () => {
  expect(typeErrors(new URL("types", import.meta.url))).toBe("");
});
