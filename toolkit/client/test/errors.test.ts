import { expect, it, vi } from "vitest";
import { isClusterError, isForbidden, isNotFound, NotFoundError } from "../src/errors.js";

it("tells errors apart across two copies of the package", async () => {
  vi.resetModules();
  const other = await import("../src/errors.js");
  const error = new other.NotFoundError("gone");
  expect(error).not.toBeInstanceOf(NotFoundError);
  expect([isClusterError(error), isNotFound(error), isForbidden(error)]).toEqual([true, true, false]);
});

it("does not take the DOM's NotFoundError for its own", () => {
  expect(isNotFound(new DOMException("gone", "NotFoundError"))).toBe(false);
});
