import { typeErrors } from "@kubewright/testing/type-errors";
import { expect, it } from "vitest";

it.each(["oldest", "newest"] as const)("types objects and schemas on the %s TypeScript", (version) => {
  expect(typeErrors(new URL("library-types", import.meta.url), version)).toBe("");
});
