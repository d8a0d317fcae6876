import fc from "fast-check";
import { expect, it } from "vitest";
import { camelCase, docComment, emitGroup, kebabCase, literal } from "../src/index.js";

const run = (code) => new Function(code)();
const hostile = fc.string({ unit: fc.constantFrom("*", "/", "\\", '"', "`", "\n", "\r", "\u2028", "a", "__proto__") });

it("writes any text as data", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(Object.entries(run(`return ${literal({ [text]: [text] })}`))).toEqual([[text, [text]]]);
      expect(run(`${docComment(text)}return 1`)).toBe(1);
    }),
    { seed: 6, numRuns: 500 },
  );
});

it("refuses a type's name that is no identifier", () => {
  expect(() => emitGroup({ apiVersion: "a/v1", kinds: [], types: [{ name: "A {}", fields: [] }] })).toThrow(
    /cannot be the name/,
  );
});

it("splits names at acronyms", () => {
  expect(["CSIStorageCapacity", "ServiceCIDR", "IPAddress"].map(kebabCase)).toEqual([
    "csi-storage-capacity",
    "service-cidr",
    "ip-address",
  ]);
  expect(["meta-v1", "APIService"].map(camelCase)).toEqual(["metaV1", "apiService"]);
});
