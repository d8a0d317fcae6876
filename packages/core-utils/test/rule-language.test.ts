import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { defineKind, groupOf, UNKNOWN } from "../src/index.js";
import * as rules from "../src/rules/index.js";
import { Lamp, lamp } from "./lamp.js";

const { among, between, each, fields, ifKnown, oneOf, ratcheting, required, violates, warn, warnsOnly, withCode } =
  rules;

const kindWith = (spec) => defineKind({ ...Lamp, behaviour: { always: fields({ spec }) } });
const options = { kubernetesVersion: "1.34" };
const codes = ({ issues }) => issues.map(({ severity, code }) => `${severity} ${code}`);

describe("codes", () => {
  it.each([
    [{ level: "1" }, "1.34", "error object/decode"],
    [{ peakLevel: 11 }, "1.34", "error object/rule"],
    [{ flicker: true }, "1.34", "warning feature-gate/dropped-field"],
    [{}, "1.29", "error api/not-yet-served"],
    [{}, "1.36", "warning api/deprecated"],
    [{}, "1.37", "error api/removed"],
    [{}, "newest", "error options/kubernetes-version"],
  ])("%j in %s gives %s", (spec, kubernetesVersion, code) => {
    expect(codes(Lamp.validate(lamp(spec), { kubernetesVersion }))).toEqual([code]);
  });

  it("tells what only an update breaks from the rest", () => {
    const result = Lamp.validateUpdate(lamp({ power: 1 }), lamp({ power: 2, peakLevel: 11 }), options);
    expect(codes(result)).toEqual(["error object/rule", "error update/rule"]);
    expect(codes(Lamp.validateUpdate({ spec: 1 }, lamp(), options))).toEqual(["error update/unreadable-old-object"]);
  });

  it("marks the end of a list that is cut short", () => {
    const bulbs = Array.from({ length: 201 }, (_, index) => ({ name: `b${index}` }));
    expect(codes(Lamp.validate(lamp({ bulbs }), options)).at(-1)).toBe("warning object/too-many-issues");
  });

  it("lets the innermost code win", () => {
    const kind = kindWith((spec, at) =>
      withCode(at, "lamp/outer", () => {
        at.invalid("is wrong");
        warn(at, "lamp/inner", "is odd");
        fields({ level: warnsOnly("lamp/unset", required) })(spec, at);
      }),
    );
    const expected = ["error lamp/outer", "warning lamp/inner", "warning lamp/unset"];
    expect(codes(kind.validate(lamp(), options))).toEqual(expected);
  });

  it("passes the code to zod", () => {
    expect(Lamp.schema.safeParse(lamp({ peakLevel: 11 })).error.issues[0].params.code).toBe("object/rule");
  });
});

it("keeps the cause of an internal error, and keeps it out of text", () => {
  const cause = new RangeError("hunter2");
  const input = Object.defineProperty({}, "spec", {
    enumerable: true,
    get() {
      throw cause;
    },
  });
  const { issues } = Lamp.validate(input, options);
  expect([issues[0].code, issues[0].cause]).toEqual(["internal/error", cause]);
  expect(JSON.stringify(issues)).not.toContain("hunter2");
  for (const make of [() => Lamp.create(input, options), () => Lamp.list([input], options)]) {
    expect(make).toThrow(expect.objectContaining({ cause, message: expect.not.stringContaining("hunter2") }));
  }
});

it("gives nothing for what is not known, and lets the rule go on", () => {
  const kind = kindWith((spec, at) => at.field("level").invalid(`${ifKnown(at, () => spec.level ?? "none")}`));
  const said = (spec, partial) =>
    kind.validate(lamp(spec), { ...options, partial, hideValues: true }).issues[0].message;
  expect([said({ level: 1 }), said({}), said({ level: UNKNOWN }), said({}, true)]).toEqual([
    "1",
    "none",
    "undefined",
    "undefined",
  ]);
});

describe("ratcheting", () => {
  const level = between(1, 10);
  const update = (kind, before, after) => codes(kind.validateUpdate(lamp(before), lamp(after), options));

  it("warns where the old object excuses, and still asks the relaxed rule", () => {
    const kind = kindWith(
      fields({ level: ratcheting((old, at) => violates(level, old.spec.level, at), level, between(1, 99)) }),
    );
    expect(codes(kind.validate(lamp({ level: 11 }), options))).toEqual(["error object/rule"]);
    expect(update(kind, { level: 1 }, { level: 11 })).toEqual(["error object/rule"]);
    expect(update(kind, { level: 11 }, { level: 12 })).toEqual(["warning update/ratcheted"]);
    expect(update(kind, { level: 11 }, { level: 100 })).toEqual(["error object/rule"]);
    expect(update(kind, { level: 11 }, { level: 1 })).toEqual([]);
  });

  it("excuses old values wherever they move, and asks the old object once", () => {
    let asked = 0;
    const oldNames = (old) => {
      asked++;
      return among(old.spec.bulbs.map(({ name }) => name));
    };
    const kind = kindWith(fields({ bulbs: each(fields({ name: ratcheting(oldNames, oneOf("a")) })) }));
    const result = kind.validateUpdate(
      lamp({ bulbs: [{ name: "b" }] }),
      lamp({ bulbs: [{ name: "c" }, { name: "b" }] }),
    );
    expect([causes(result), asked]).toEqual([["spec.bulbs[0].name NotSupported"], 1]);
  });

  it("excuses a field that is not set", () => {
    const kind = kindWith(fields({ level: ratcheting((old) => old.spec.level === undefined, required) }));
    expect([update(kind, {}, {}), update(kind, { level: 1 }, {})]).toEqual([
      ["warning update/ratcheted"],
      ["error object/rule"],
    ]);
  });
});

it("gives the group of an apiVersion", () => {
  expect(["apps/v1", "v1"].map(groupOf)).toEqual(["apps", ""]);
});
