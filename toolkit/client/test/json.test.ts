import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeJson, encodeJson } from "../src/http/json.js";

const long = fc.oneof(fc.bigInt(2n ** 53n, 2n ** 63n - 1n), fc.bigInt(-(2n ** 63n), -(2n ** 53n)));
const tricky = fc.string({ unit: fc.constantFrom('"', "\\", ":", "[", "12345678901234567", "\u0085", "\u2028", "😀") });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    long,
    tricky,
    fc.maxSafeInteger(),
    fc.constantFrom(null, true, 0.5, 1e300),
    tie("nested"),
  ),
  nested: fc.oneof(fc.array(tie("value")), fc.dictionary(tricky, tie("value"), { noNullPrototype: true })),
}));

it("reads back what it wrote, 64-bit integers and digits inside strings included", () => {
  fc.assert(
    fc.property(value, (item) => {
      expect(decodeJson(encodeJson({ item }))).toEqual({ item });
    }),
    { seed: 5, numRuns: 500 },
  );
});

it("refuses a number that JSON would turn into null", () => {
  expect(() => encodeJson({ spec: { replicas: Number.NaN } })).toThrow('The field "replicas" is NaN');
});
