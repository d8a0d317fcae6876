import { isIP } from "node:net";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cidrContains, formatCIDR, formatIP, isCanonicalIP, parseCIDR, parseIP } from "../src/index.js";

it.each([
  ["192.168.1.5", true],
  ["2001:db8::1", true],
  ["::", true],
  ["1:0:0:2::3", true],
  ["1::2:0:0:3:4", true],
  ["1:0:2:3:4:5:6:7", true],
  ["10.01.2.3", false],
  ["2001:db8:0:0:0::1", false],
  ["2001:DB8::1", false],
  ["::ffff:10.0.0.1", false],
  ["1::2:3:4:5:6:7", false],
])("%s is canonical: %s", (text, canonical) => {
  expect(isCanonicalIP(text)).toBe(canonical);
});

it.each([
  "",
  "1.2.3",
  "1.2.3.256",
  "1.2.3.4.5",
  " 1.2.3.4",
  "1::2::3",
  ":::",
  "fe80::1%eth0",
  "1:2:3:4:5:6:7:8::",
  "12345::",
  "::1.2.3",
])("refuses %j", (text) => {
  expect(parseIP(text)).toBeUndefined();
});

it("reads leading zeros as decimal, on request", () => {
  expect(parseIP("010.0.0.1", { leadingZeros: true })).toEqual(parseIP("10.0.0.1"));
});

it("agrees with Node on what an address is, and reads what it prints", () => {
  const junk = fc.string({ unit: fc.constantFrom("0", "1", "f", "25", ":", "::", "."), maxLength: 14 });
  fc.assert(
    fc.property(fc.oneof(fc.ipV4(), fc.ipV6(), junk), (text) => {
      const ip = parseIP(text);
      expect(ip !== undefined).toBe(isIP(text) !== 0);
      if (ip) expect(parseIP(formatIP(ip))?.value).toBe(ip.value);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

it.each([
  ["10.1.2.3/8", "10.0.0.0/8"],
  ["2001:db8::5/64", "2001:db8::/64"],
  ["::ffff:10.0.0.0/104", "10.0.0.0/8"],
  ["10.0.0.0/33", undefined],
  ["10.0.0.0/08", undefined],
  ["10.0.0.0", undefined],
  ["10.0.0.0/8/8", undefined],
])("reads the range %s as %s", (text, canonical) => {
  const cidr = parseCIDR(text);
  expect(cidr && formatCIDR(cidr)).toBe(canonical);
});

it("knows what a range contains", () => {
  const contains = (range, address) => cidrContains(parseCIDR(range), parseIP(address));
  expect([
    contains("10.0.0.0/8", "10.255.0.1"),
    contains("10.0.0.0/8", "11.0.0.0"),
    contains("::/0", "10.0.0.1"),
  ]).toEqual([true, false, false]);
});
