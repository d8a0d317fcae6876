import fc from "fast-check";
import { expect, it } from "vitest";
import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  isQuantity,
  parseQuantity,
  roundQuantityUp,
  storedQuantity,
  subtractQuantities,
} from "../src/index.js";

it.each([
  ["1.5Gi", "1536Mi"],
  ["0.5", "500m"],
  ["1000m", "1"],
  ["1024", "1024"],
  ["1024Ki", "1Mi"],
  ["0.5Ki", "512"],
  ["12e6", "12e6"],
  ["1.2e4", "12e3"],
  ["1E", "1E"],
  ["-0", "0"],
  [" 2k ", "2k"],
  [".1n", "1n"],
  ["-.1n", "-1n"],
  ["Mi", "0"],
  ["5.", "5"],
  ["100Ei", "9223372036854775807"],
  ["9007199254740993", "9007199254740993"],
  [0.25, "250m"],
  [1e21, "1e21"],
])("prints %j as %s", (value, printed) => {
  expect(formatQuantity(value)).toBe(printed);
});

it.each(["", " ", "1K", "1ki", "1 Gi", "1GB", "1e", "1e1.5", "1..2", "Ei", "0x10", "\t1", Number.NaN, true])(
  "refuses %j",
  (value) => {
    expect(isQuantity(value)).toBe(false);
  },
);

it("keeps the spellings that the server keeps", () => {
  const kept = ["1E3", "1.", "+1", "01", "1.500", "+3Gi"];
  expect(kept.map(storedQuantity)).toEqual(kept);
  expect(["1.5", "+8Gi", "1000", "0.250", "1E2"].map(storedQuantity)).toEqual(["1500m", "8Gi", "1k", "250m", "100"]);
});

it("names the text that it cannot read", () => {
  expect(() => parseQuantity("2cores")).toThrow(/"2cores" is not a quantity/);
});

it("is exact where floats are not", () => {
  expect(compareQuantities(addQuantities("0.1", "0.2"), "0.3")).toBe(0);
  expect(compareQuantities("9007199254740993", "9007199254740992")).toBe(1);
  expect(compareQuantities("1G", "1Gi")).toBe(-1);
  expect(formatQuantity(addQuantities("0", "1Gi", "512Mi"))).toBe("1536Mi");
  expect(formatQuantity(roundQuantityUp("1100u", "1m"))).toBe("2m");
});

const quantities = fc
  .tuple(
    fc.integer(),
    fc.nat(999),
    fc.constantFrom("", "n", "u", "m", "k", "M", "G", "E", "Ki", "Mi", "Gi", "e3", "e-4", "E7"),
  )
  .map(([whole, fraction, suffix]) => `${whole}.${fraction}${suffix}`);

it("reads what it prints", () => {
  fc.assert(
    fc.property(quantities, (text) => compareQuantities(formatQuantity(text), text) === 0),
    { seed: 1, numRuns: 1000 },
  );
});

it("subtracts what it adds", () => {
  fc.assert(
    fc.property(
      quantities,
      quantities,
      (a, b) => compareQuantities(subtractQuantities(addQuantities(a, b), b), a) === 0,
    ),
    { seed: 2 },
  );
});

it("takes any run of spaces around a quantity, and none inside it", () => {
  const spaces = " ".repeat(500_000);
  expect([`${spaces}1k${spaces}`, `${spaces}x`, `1${spaces}k`, spaces].map(isQuantity)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
