import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  findCondition,
  formatSelector,
  isConditionTrue,
  matchesSelector,
  parseSelector,
  setCondition,
} from "../src/generated/index.js";

describe("selectors", () => {
  it("matches all when empty and none when null", () => {
    expect([matchesSelector({}, undefined), matchesSelector(null, {}), matchesSelector(undefined, {})]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each([
    ["a=b", true],
    ["a==c", false],
    ["a!=b", false],
    ["x!=b", true],
    ["a in (b, c)", true],
    ["x in (b)", false],
    ["a notin (c)", true],
    ["a,!x", true],
    ["constructor", false],
    ["empty=", true],
    ["x=", false],
    ["a=b,a=c", false],
    ["", true],
  ])("%j matches: %s", (text, matches) => {
    expect(matchesSelector(parseSelector(text), { a: "b", empty: "" })).toBe(matches);
  });

  it("parses and prints", () => {
    const selector = parseSelector("a=b,c in (d,e),!f");
    expect(selector).toEqual({
      matchLabels: { a: "b" },
      matchExpressions: [
        { key: "c", operator: "In", values: ["d", "e"] },
        { key: "f", operator: "DoesNotExist" },
      ],
    });
    expect(formatSelector(selector)).toBe("a=b,c in (d,e),!f");
  });

  it.each(["a=b,", "a in (b", "a in b", "!a=b", "a=b c", "-a=b", "a>1", "a)"])("refuses %j", (text) => {
    expect(() => parseSelector(text)).toThrow(SyntaxError);
  });

  it("prints no text that would select something else", () => {
    expect(() => formatSelector({ matchLabels: { a: "b,c=d" } })).toThrow(/"b,c=d"/);
    expect(() => formatSelector({ matchExpressions: [{ key: "a", operator: "In", values: [] }] })).toThrow(SyntaxError);
  });

  it("reads what it prints", () => {
    const key = fc.constantFrom("a", "in", "example.com/B_c", "constructor");
    const value = fc.constantFrom("", "b", "notin", "1.2-x");
    const requirement = fc.oneof(
      fc.record({ key, operator: fc.constantFrom("In", "NotIn"), values: fc.array(value, { minLength: 1 }) }),
      fc.record({ key, operator: fc.constantFrom("Exists", "DoesNotExist") }),
    );
    const selectors = fc.record(
      {
        matchLabels: fc.dictionary(key, value, { minKeys: 1 }),
        matchExpressions: fc.array(requirement, { minLength: 1 }),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(
        selectors,
        (selector) => JSON.stringify(parseSelector(formatSelector(selector))) === JSON.stringify(selector),
      ),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe("conditions", () => {
  const ready = { type: "Ready", status: "True", reason: "Up" };
  const first = Object.freeze(setCondition(undefined, ready, new Date(0)));

  it("finds them", () => {
    expect([
      findCondition(first, "Ready")?.reason,
      isConditionTrue(first, "Ready"),
      isConditionTrue(first, "Done"),
    ]).toEqual(["Up", true, false]);
  });

  it("moves the transition time only with the status", () => {
    const later = new Date(60_000);
    expect(setCondition(first, { ...ready, reason: "Still" }, later)).toEqual([
      { ...ready, reason: "Still", lastTransitionTime: "1970-01-01T00:00:00Z" },
    ]);
    expect(setCondition(first, { ...ready, status: "False" }, later)[0].lastTransitionTime).toBe(
      "1970-01-01T00:01:00Z",
    );
    expect(setCondition(first, { ...ready, type: "Done" }, later).map(({ type }) => type)).toEqual(["Ready", "Done"]);
  });
});
