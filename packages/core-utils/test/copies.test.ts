import { describe, expect, it, vi } from "vitest";
import { copyOf, type Fields, isEmpty, markStruct, sameValue } from "../src/data.js";

vi.resetModules();
const other = await import("../src/data.js");

function classOfFirstRelease(): new () => Fields {
  const bare = class {};
  Object.setPrototypeOf(bare.prototype, null);
  Reflect.deleteProperty(bare.prototype, "constructor");
  return bare as new () => Fields;
}

describe.each([
  ["another copy", other.DecodedMap, other.DecodedStruct],
  ["version 1.0.0", classOfFirstRelease(), classOfFirstRelease()],
])("what %s decoded", (_, DecodedMap, DecodedStruct) => {
  markStruct(new DecodedStruct());

  it("is empty as a map, but not as a struct", () => {
    expect([isEmpty(new DecodedMap()), isEmpty(new DecodedStruct()), isEmpty({})]).toEqual([true, false, false]);
  });

  it("equals an absent value as an empty map, but not as an empty struct", () => {
    expect([sameValue(new DecodedMap(), undefined), sameValue(undefined, new DecodedStruct())]).toEqual([true, false]);
  });

  it("counts an empty entry in a map, but not in a struct", () => {
    const differs = (Class: new () => Fields) => !sameValue(Object.assign(new Class(), { list: [] }), new Class());
    expect([differs(DecodedMap), differs(DecodedStruct)]).toEqual([true, false]);
  });

  it("keeps its classes in a deep copy", () => {
    const original = Object.assign(new DecodedStruct(), { labels: new DecodedMap() });
    const copy = copyOf(original);
    expect([copy instanceof DecodedStruct, copy.labels instanceof DecodedMap]).toEqual([true, true]);
    expect(copy.labels).not.toBe(original.labels);
  });
});
