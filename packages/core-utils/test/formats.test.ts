import { expect, it } from "vitest";
import * as utils from "../src/index.js";

it.each([
  [utils.dnsLabel, ["a", "1-a", "a".repeat(63)], ["", "A", "a.b", "-a", "a-", "a\n", "a".repeat(64)]],
  [utils.dns1035Label, ["a1"], ["1a"]],
  [utils.dnsSubdomain, ["a.b--c.1", "a".repeat(253)], ["a..b", "a.-b", "a-.b", "a.", "a_b", "a".repeat(254)]],
  [utils.wildcardSubdomain, ["*.a.b"], ["*", "a.*.b", "*a.b"]],
  [utils.qualifiedName, ["A_b.c", "example.com/A"], ["", "/a", "a/", "a/b/c", "Example.com/a", "_a"]],
  [utils.labelValue, ["", "A_b"], ["a/b", "a ", "a".repeat(64)]],
  [utils.pathSegment, ["system:a b", "..."], [".", "..", "a/b", "a%"]],
  [utils.portName, ["http-2", "2a"], ["80", "a--b", "a-", "metrics-internal"]],
  [utils.configKey, [".env", "a..b"], [".", "..", "..a", "a/b"]],
])("tells good names from bad: %#", (format, good, bad) => {
  expect([...good, ...bad].filter(format.test)).toEqual(good);
});

it("lets a prefix end in a dash", () => {
  expect(utils.dnsLabel.prefixProblem("web-")).toBeUndefined();
  expect(utils.dnsLabel.prefixProblem("-")).toBeDefined();
  expect(utils.pathSegment.prefixProblem("..")).toBeUndefined();
});

it.each([
  ["2030-01-31T12:00:00Z", "2030-01-31T12:00:00Z"],
  ["2030-01-31T12:00:00.9+01:30", "2030-01-31T10:30:00Z"],
  ["2028-02-29T00:00:00Z", "2028-02-29T00:00:00Z"],
  ["0001-01-01T00:00:00Z", "0001-01-01T00:00:00Z"],
  ["2030-02-29T00:00:00Z", undefined],
  ["2030-01-31T24:00:00Z", undefined],
  ["2030-01-31 12:00:00Z", undefined],
  ["2030-01-31", undefined],
])("reads the time %s as %s", (text, utc) => {
  const date = utils.parseTime(text);
  expect(date && utils.formatTime(date)).toBe(utc);
});

it("wants six fraction digits in a MicroTime", () => {
  expect(utils.isMicroTime(utils.formatMicroTime(new Date(5)))).toBe(true);
  expect(
    ["2030-01-31T12:00:00.123Z", "2030-01-31T12:00:00Z", "2030-01-31T12:00:00.1234567Z"].some(utils.isMicroTime),
  ).toBe(false);
});

it("reads and writes base64", () => {
  expect(["", "YQ==", "YW\nJj", "YQ", "Y===", "a b=", "-_-_"].filter(utils.isBase64)).toEqual(["", "YQ==", "YW\nJj"]);
  expect(utils.decodeBase64Text(utils.encodeBase64("né"))).toBe("né");
  expect([utils.base64Length(utils.encodeBase64("né")), utils.byteLength("né")]).toEqual([3, 3]);
});

it("reads releases", () => {
  expect(["1.34", "v1.34", "1.34.0", "v1.34.3-gke.1"].map(utils.parseRelease)).toEqual([34, 34, 34, 34]);
  expect(["34", "2.1", "1.x", "latest"].map(utils.parseRelease)).toEqual([undefined, undefined, undefined, undefined]);
});
