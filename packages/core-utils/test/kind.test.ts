import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { isValidationError, originOf, patchSchemaOf, schemaOf, UNKNOWN } from "../src/index.js";
import { Lamp, lamp, specShape } from "./lamp.js";

const typeMeta = { apiVersion: "example.com/v1", kind: "Lamp" };

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    expect(isValidationError(error)).toBe(true);
    return error;
  }
  throw new Error("nothing was thrown");
}

describe("create", () => {
  it("returns a plain copy, as written, with apiVersion and kind first", () => {
    const input = lamp({ power: 0.5, level: undefined });
    const made = Lamp.create(input);
    expect(made).toStrictEqual({ ...typeMeta, metadata: { name: "desk" }, spec: { mains: true, power: 0.5 } });
    expect(Object.keys(made).slice(0, 2)).toEqual(["apiVersion", "kind"]);
    expect(made.spec).not.toBe(input.spec);
    expect([Lamp.is(made), Lamp.is(input), Lamp.is(null)]).toEqual([true, false, false]);
    expect([originOf(made), originOf({ ...made })]).toEqual([{ kind: Lamp, patch: false }, undefined]);
  });

  it("throws every issue", () => {
    const error = thrownBy(() => Lamp.create(lamp({ mode: "off", battery: true })));
    expect(causes(error)).toEqual(["spec.mains Forbidden", "spec.mode NotSupported"]);
    expect(error.message).toContain(
      'Lamp "desk" is invalid:\n  spec.mode: must be one of "On", "Off", "Timer" (did you mean "Off"?)',
    );
  });

  it("refuses another kind", () => {
    expect(causes(Lamp.validate({ ...lamp(), kind: "Torch" }))).toEqual(["kind NotSupported"]);
  });
});

it("lists items, and says which is at fault", () => {
  expect(Lamp.list([lamp()])).toEqual({
    apiVersion: "example.com/v1",
    kind: "LampList",
    items: [{ ...typeMeta, ...lamp() }],
  });
  expect(causes(thrownBy(() => Lamp.list([lamp(), lamp({ mode: "Dim" })])))).toEqual([
    "items[1].spec.mode NotSupported",
  ]);
});

it("gives defaults in the server's spelling", () => {
  const spec = {
    power: 0.5,
    builtAt: "2030-01-01T01:00:00+01:00",
    minutes: 2n ** 60n,
    bulbs: [{ watts: 0 }],
    nodeSelector: {},
  };
  expect(Lamp.withDefaults({ ...lamp(spec), status: { name: "old" } })).toStrictEqual({
    ...typeMeta,
    ...lamp({ mode: "On", power: "500m", builtAt: "2030-01-01T00:00:00Z", minutes: 2n ** 60n, bulbs: [{ name: "" }] }),
  });
});

describe("validateUpdate", () => {
  it("compares values as the server does", () => {
    const before = lamp({ power: "1Ki", nodeSelector: {}, builtAt: "2030-01-01T01:00:00+01:00" });
    expect(causes(Lamp.validateUpdate(before, lamp({ power: 1024, builtAt: "2030-01-01T00:00:00Z" })))).toEqual([]);
    expect(causes(Lamp.validateUpdate(before, lamp({ power: "1k", nodeSelector: { a: "" } })))).toEqual([
      "spec.builtAt Invalid",
      "spec.nodeSelector Invalid",
      "spec.power Invalid",
    ]);
  });

  it("excuses no fault just because the stored object has it", () => {
    const stored = { ...lamp({ peakLevel: 11 }), metadata: { name: "desk", uid: "1" } };
    expect(causes(Lamp.validateUpdate(stored, stored))).toEqual(["spec.peakLevel Invalid"]);
  });

  it("keeps a gated field that the stored object uses, but not one that a manifest has", () => {
    const codes = (metadata) =>
      Lamp.validateUpdate({ ...lamp({ flicker: true }), metadata }, lamp({ flicker: false }), {
        kubernetesVersion: "1.34",
      }).issues.map(({ code }) => code);
    expect([codes({ uid: "1" }), codes({})]).toEqual([[], ["feature-gate/dropped-field"]]);
  });

  it("says when the old object cannot be read", () => {
    expect(Lamp.validateUpdate({ spec: 1 }, lamp()).issues.at(-1).message).toMatch(
      /being replaced cannot be read: spec: /,
    );
  });

  it("judges the status alone through its subresource", () => {
    const after = { ...lamp({ power: "1" }), status: {} };
    expect(causes(Lamp.validateUpdate(lamp(), after, { subresource: "status" }))).toEqual(["status.name Required"]);
  });
});

describe("patch", () => {
  const check = (spec) => causes(Lamp.validate({ spec }, { partial: true }));

  it("needs a name and nothing else", () => {
    expect(Lamp.patch({ metadata: { name: "desk" } })).toStrictEqual({ ...typeMeta, metadata: { name: "desk" } });
    expect(causes(thrownBy(() => Lamp.patch({ metadata: {} })))).toEqual(["metadata.name Required"]);
  });

  it.each([
    [{ mode: "Timer" }, []],
    [{ minutes: 5 }, []],
    [{ bulbs: [{ name: "a" }] }, []],
    [{ minutes: 5, mode: "On" }, ["spec.minutes Forbidden"]],
    [{ battery: true, mains: true }, ["spec.mains Forbidden"]],
    [
      { bulbs: [{ name: "a" }, { name: "a", watts: 101 }] },
      ["spec.bulbs[1].name Duplicate", "spec.bulbs[1].watts Invalid"],
    ],
    [{ bulbs: [{ watts: 1 }] }, ["spec.bulbs[0].name Required"]],
    [{ bulbs: [{ name: "" }] }, ["spec.bulbs[0].name Required"]],
  ])("runs the rules whose fields are present: %j", (spec, expected) => {
    expect(check(spec)).toEqual(expected);
  });
});

it.each([
  [{ mode: UNKNOWN, minutes: 5 }, []],
  [{ mains: UNKNOWN }, []],
  [{ level: UNKNOWN }, []],
  [{ bulbs: [UNKNOWN, UNKNOWN, { name: UNKNOWN, watts: 1 }] }, []],
  [{ mode: UNKNOWN, peakLevel: 11 }, ["spec.peakLevel Invalid"]],
  [{ bulbs: [{ name: UNKNOWN }] }, ["spec.bulbs[0].watts Invalid"]],
  [{ mode: "Timer", power: UNKNOWN }, ["spec.minutes Required"]],
])("suspends only the rules that need an unknown value: %#", (spec, expected) => {
  expect(causes(Lamp.validate(lamp(spec)))).toEqual(expected);
});

describe("zod", () => {
  it("composes a kind, rules included, into other schemas", () => {
    const room = z.object({ lamps: z.array(Lamp.schema), main: Lamp.schema });
    expect(room.parse({ lamps: [], main: lamp() }).main).toEqual({ ...typeMeta, ...lamp() });
    const { issues } = room.safeParse({ lamps: [lamp({ peakLevel: 11 })] }).error;
    expect(issues.map((issue) => issue.path)).toEqual([["lamps", 0, "spec", "peakLevel"], ["main"]]);
  });

  it.each([
    [{ bulbs: [{ name: "a", watts: 500 }], level: null, power: 1 }, true, true],
    [{ bulbs: [{}] }, false, true],
    [{ mode: "Dim" }, false, false],
    [{ power: "1KB" }, false, false],
    [{ level: 2 ** 31 }, false, false],
    [{ mod: "On" }, false, false],
  ])("checks a type without its rules: %j", (value, whole, patch) => {
    expect([schemaOf(specShape).safeParse(value).success, patchSchemaOf(specShape).safeParse(value).success]).toEqual([
      whole,
      patch,
    ]);
  });

  it("converts a type's schema to JSON Schema", () => {
    expect(JSON.stringify(z.toJSONSchema(schemaOf(specShape)))).toContain('"enum":["On","Off","Timer"]');
  });
});
