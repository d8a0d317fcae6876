import { Deployment } from "@kubewright/apps-v1";
import { Pod } from "@kubewright/core-v1";
import { describe, expect, it } from "vitest";
import { jsonPatch, mergePatch, strategicMergePatch } from "../src/index.js";

describe("strategicMergePatch", () => {
  const pod = { spec: { containers: [{ name: "a", image: "1", args: ["x"] }, { name: "b" }] } };
  const containers = (spec) => strategicMergePatch(Pod, pod, { spec }).spec.containers;
  const names = (spec) => containers(spec).map(({ name }) => name);

  it("merges items by key, and replaces a list that has no strategy", () => {
    expect(containers({ containers: [{ name: "a", args: ["y"] }] })[0]).toEqual({ name: "a", image: "1", args: ["y"] });
  });

  it.each([
    [{ containers: [{ name: "c" }] }, ["c", "a", "b"]],
    [{ containers: [{ name: "a", $patch: "delete" }] }, ["b"]],
    [{ containers: [{ name: "c" }, { $patch: "replace" }] }, ["c"]],
    [{ "$setElementOrder/containers": [{ name: "b" }, { name: "a" }] }, ["b", "a"]],
  ])("%j leaves %j", (spec, expected) => expect(names(spec)).toEqual(expected));

  it("follows $retainKeys and $deleteFromPrimitiveList", () => {
    const live = {
      metadata: { finalizers: ["a", "b"] },
      spec: { strategy: { type: "RollingUpdate", rollingUpdate: {} } },
    };
    const patch = {
      metadata: { "$deleteFromPrimitiveList/finalizers": ["a"] },
      spec: { strategy: { $retainKeys: ["type"], type: "Recreate" } },
    };
    expect(strategicMergePatch(Deployment, live, patch)).toEqual({
      metadata: { finalizers: ["b"] },
      spec: { strategy: { type: "Recreate" } },
    });
  });

  it("refuses an item without its key", () => {
    expect(() => names({ containers: [{ image: "2" }] })).toThrow("spec.containers has an item without its key, name");
  });
});

describe("mergePatch", () => {
  it("merges objects, replaces lists and removes for a null", () => {
    expect(mergePatch({ a: { b: 1, c: 2 }, d: [1] }, { a: { b: null }, d: [2] })).toEqual({ a: { c: 2 }, d: [2] });
  });

  it("drops the null fields in a list's items, and keeps an item that is null", () => {
    expect(mergePatch({}, { d: [{ a: { b: null } }, null, [{ c: null }]] })).toEqual({ d: [{ a: {} }, null, [{}]] });
  });
});

describe("jsonPatch", () => {
  const object = Object.freeze({ "a/b": 1, list: Object.freeze([1, 2]) });

  it.each([
    [{ op: "add", path: "/list/-", value: 3 }, { list: [1, 2, 3] }],
    [{ op: "remove", path: "/list/-1" }, { list: [1] }],
    [{ op: "replace", path: "/new", value: 3 }, { new: 3 }],
    [{ op: "copy", from: "/a~1b", path: "/list/0" }, { list: [1, 1, 2] }],
    [{ op: "move", from: "/list/0", path: "/list/1" }, { list: [2, 1] }],
    [{ op: "test", path: "/absent", value: null }, {}],
  ])("%j", (operation, changed) => expect(jsonPatch(object, [operation])).toEqual({ ...object, ...changed }));

  it.each([
    [{ op: "remove", path: "/absent" }, "does not exist"],
    [{ op: "add", path: "/x/y", value: 1 }, "is inside something that does not exist"],
    [{ op: "replace", path: "/list/2", value: 1 }, "is not in its list"],
    [{ op: "test", path: "/a~1b", value: 2 }, "has another value"],
    [{ op: "add", path: "/__proto__/x", value: 1 }, "is inside something that does not exist"],
  ])("refuses %j", (operation, message) => expect(() => jsonPatch(object, [operation])).toThrow(message));
});
