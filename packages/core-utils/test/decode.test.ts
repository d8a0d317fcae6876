import { causes, warnings } from "@kubewright/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { defineKind, limits } from "../src/index.js";
import { Lamp, lamp } from "./lamp.js";

const on = (kubernetesVersion, spec) => Lamp.validate(lamp(spec), { kubernetesVersion });
const firstMessage = (spec) => on("1.34", spec).issues[0].message;

it.each([
  [{ level: "1" }, "spec.level"],
  [{ level: 1.5 }, "spec.level"],
  [{ level: 2 ** 31 }, "spec.level"],
  [{ minutes: 2n ** 63n }, "spec.minutes"],
  [{ power: "1KB" }, "spec.power"],
  [{ builtAt: "today" }, "spec.builtAt"],
  [{ builtAt: new Date(0) }, "spec.builtAt"],
  [{ bulbs: {} }, "spec.bulbs"],
  [{ bulbs: ["a"] }, "spec.bulbs[0]"],
  [{ nodeSelector: { a: 1 } }, "spec.nodeSelector.a"],
  [{ nodeSelector: new Map() }, "spec.nodeSelector"],
  [{ extra: { a: [Number.NaN] } }, "spec.extra.a[0]"],
])("refuses a wrong type and runs no rule: %#", (spec, field) => {
  expect(causes(on("1.34", { mode: "Dim", ...spec }))).toEqual([`${field} TypeInvalid`]);
});

it.each(["node_selector", "NodeSelector", "nodeSelecotr"])("suggests the field that %s stands for", (name) => {
  expect(firstMessage({ [name]: null })).toContain('did you mean "nodeSelector"?');
});

it("takes null as absent, and as the empty value inside a list or map", () => {
  const result = on("1.34", { level: null, nodeSelector: { a: null }, extra: { b: null } });
  expect(result.value.spec).toEqual({ mains: true, nodeSelector: { a: "" }, extra: { b: null } });
  expect(causes(on("1.34", { bulbs: [null] }))).toEqual(["spec.bulbs[0].name Required", "spec.bulbs[0].watts Invalid"]);
});

it("tells a zero from an absent field only where the server does", () => {
  expect(causes(on("1.34", { mode: "" }))).toEqual([]);
  expect(causes(on("1.34", { peakLevel: 0 }))).toEqual(["spec.peakLevel Invalid"]);
});

it("judges fields, values and kinds by the release", () => {
  expect(on("1.32", { colour: "red" }).issues[0].message).toBe(
    "this field is not in Kubernetes 1.32: it arrives in 1.33",
  );
  expect(on("1.33", { colour: "red" }).issues).toEqual([]);
  expect(on("1.33", { mode: "Timer", minutes: 1 }).issues[0].message).toContain("it arrives in 1.34");
  expect([warnings(on("1.34", { flicker: true })), warnings(on("1.35", { flicker: true }))]).toEqual([
    ["spec.flicker"],
    [],
  ]);
  expect([on("1.29", {}).valid, on("1.36", {}).valid, warnings(on("1.36", {}))]).toEqual([false, true, ["apiVersion"]]);
  expect(on("1.37", {}).issues[0].message).toMatch(/removed in 1\.37; use example\.com\/v2 Lamp/);
  expect(on("latest", {}).issues[0].message).toContain("kubernetesVersion");
});

it("keeps secret values out of messages", () => {
  expect(JSON.stringify(Lamp.validate({ ...lamp(), codes: { door: "hunter2" } }).issues)).not.toContain("hunter2");
  for (const spec of [{ level: "hunter2" }, { mode: "hunter2" }]) {
    expect(firstMessage(spec)).toContain("hunter2");
    expect(JSON.stringify(Lamp.validate(lamp(spec), { hideValues: true }).issues)).not.toContain("hunter2");
  }
});

it("escapes control characters in messages", () => {
  expect(firstMessage({ mode: "\u001b[2J\u009b" })).toContain("\\u001b[2J\\u009b");
});

it("treats __proto__ and constructor as plain keys", () => {
  const nodeSelector = JSON.parse('{"__proto__":"a","constructor":"b"}');
  expect(Object.entries(Lamp.withDefaults(lamp({ nodeSelector })).spec.nodeSelector)).toEqual(
    Object.entries(nodeSelector),
  );
  const kind = defineKind({ ...Lamp, behaviour: {} });
  expect(causes(kind.validate(lamp(nodeSelector)))).toEqual(["spec.__proto__ Forbidden", "spec.constructor Forbidden"]);
});

it("refuses a cycle, and survives a getter that throws", () => {
  const extra = {};
  Object.assign(extra, { left: extra, right: extra });
  expect(firstMessage({ extra })).toContain("contains itself");
  const hostile = {
    get spec() {
      throw new TypeError("hunter2");
    },
  };
  expect(Lamp.validate(hostile).issues.at(-1).message).toBe("could not be checked: TypeError");
});

it("lists a limited number of issues, and says so", () => {
  const { issues } = on("1.34", { bulbs: Array(limits.issues + 5).fill(1) });
  expect(issues).toHaveLength(limits.issues + 1);
  expect(issues.at(-1).message).toMatch(/^5 more issues/);
});

it("never throws and never changes its input", () => {
  const key = fc.constantFrom("mode", "level", "bulbs", "name", "power", "extra", "nodeSelector", "__proto__");
  const anything = fc.anything({ key, withBigInt: true, withDate: true, withMap: true, withNullPrototype: true });
  fc.assert(
    fc.property(fc.oneof(anything, fc.dictionary(key, anything).map(lamp)), (input) => {
      const before = fc.stringify(input);
      expect(Lamp.validate(input).issues.filter((issue) => issue.reason === "InternalError")).toEqual([]);
      expect(fc.stringify(input)).toBe(before);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
