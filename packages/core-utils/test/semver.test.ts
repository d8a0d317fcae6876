import { expect, it } from "vitest";
import { compareSemanticVersions, semanticVersion } from "../src/formats/semver.js";

it.each(["0.0.0", "1.34.3", "1.0.0-0a.-.0", "1.0.0-rc.1+007"])("takes %s", (text) => {
  expect(semanticVersion.test(text)).toBe(true);
});

it.each(["", "1.34", "v1.0.0", "01.0.0", "1.0.0-01", "1.0.0-a..b", "1.0.0+", "1.0.0.0"])("refuses %j", (text) => {
  expect(semanticVersion.test(text)).toBe(false);
  expect(compareSemanticVersions(text, "1.0.0")).toBeUndefined();
});

it("orders by precedence, and ignores the build", () => {
  const ordered = ["1.9.0-2", "1.9.0-10", "1.9.0-a", "1.9.0-a.1", "1.9.0-a.b", "1.9.0", "1.10.0", "2.0.0"];
  for (const [i, a] of ordered.entries()) {
    for (const [j, b] of ordered.entries()) expect(compareSemanticVersions(a, b), `${a} ${b}`).toBe(Math.sign(i - j));
  }
  expect(compareSemanticVersions("1.0.0+a", "1.0.0+b")).toBe(0);
});
