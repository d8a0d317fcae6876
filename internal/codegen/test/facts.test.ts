import { readFileSync } from "node:fs";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import { describe, expect, it } from "vitest";
import { CorrectionBook } from "../src/corrections/corrections.js";
import { extract } from "../src/extract/extract.js";
import { readZeroFacts } from "../src/extract/go-structs.js";
import { merge } from "../src/extract/merge.js";
import { buildModel } from "../src/model.js";

const kind = { group: "light.k8s.io", version: "v1", kind: "Lamp" };
const operation = (action) => ({ "x-kubernetes-action": action, "x-kubernetes-group-version-kind": kind });
const collection = "/apis/light.k8s.io/v1/namespaces/{namespace}/lamps";

function release(minor, properties, required = []) {
  const openApi = {
    paths: { [collection]: { post: operation("post") }, [`${collection}/{name}/status`]: { put: operation("put") } },
    definitions: {
      "io.k8s.api.light.v1.Lamp": { properties, required, "x-kubernetes-group-version-kind": [kind] },
      "io.k8s.apimachinery.pkg.apis.meta.v1.Status": {},
    },
  };
  return extract({ release: minor, openApi });
}

function lamps(corrections = {}) {
  const text = { type: "string" };
  const snapshot = release(31, { mode: { ...text, enum: ["On"] }, old: text, size: text, name: text }, [
    "size",
    "name",
  ]);
  merge(snapshot, release(32, { mode: text, fresh: text, size: text, name: text }, ["name", "fresh"]));
  return buildModel(snapshot, new CorrectionBook([["light", corrections]])).get("light-v1");
}

it("holds the union of the releases, each field with its range", () => {
  const { kinds, types } = lamps();
  expect(kinds).toMatchObject([
    { kind: "Lamp", plural: "lamps", namespaced: true, verbs: ["create"], subresources: ["status"] },
  ]);
  expect(types[0].fields).toMatchObject([
    { name: "mode", type: { values: ["On"] } },
    { name: "old", until: 31 },
    { name: "size", required: false },
    { name: "name", required: true },
    { name: "fresh", since: 32, required: false },
  ]);
});

it("records how server-side apply merges each field", () => {
  const list = { type: "array", items: { type: "string" } };
  const merged = { ...list, "x-kubernetes-patch-strategy": "merge,retainKeys", "x-kubernetes-patch-merge-key": "id" };
  const snapshot = release(34, {
    keyed: { ...list, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["a", "b"] },
    set: { ...list, "x-kubernetes-list-type": "set" },
    patchKeyed: merged,
    patchSet: { ...list, "x-kubernetes-patch-strategy": "merge" },
    atomicDespitePatch: { ...merged, "x-kubernetes-list-type": "atomic" },
    selector: { type: "object", additionalProperties: { type: "string" }, "x-kubernetes-map-type": "atomic" },
  });
  const { fields } = buildModel(snapshot, new CorrectionBook([])).get("light-v1").types[0];
  expect(fields.map(({ type: { list: _list, map: _map, ...traits } }) => traits)).toEqual([
    { keys: ["a", "b"] },
    { set: true },
    { keys: ["id"] },
    { set: true },
    {},
    { atomic: true },
  ]);
});

it("applies corrections", () => {
  const { fields } = lamps({ optional: { "Lamp.name": "it has a default" }, enums: { "v1/Lamp.mode": ["Off"] } })
    .types[0];
  expect([fields[0].type.values, fields[3].required]).toEqual([["Off", "On"], false]);
});

it.each([
  { optional: { "Lamp.size": "already optional" } },
  { enums: { "Lamp.mode": ["On"] } },
  { defaulted: { Lamp: ["gone"] } },
])("fails on a correction that changes nothing: %j", (corrections) => {
  expect(() => lamps(corrections)).toThrow(/change nothing/);
});

describe.runIf(await canRunLive(kubernetesPrograms("1.34.3")))("the server's program", () => {
  it("tells pointers from plain fields", { timeout: 60_000 }, async () => {
    const structs = readZeroFacts(readFileSync((await kubernetesPrograms("1.34.3")).apiServer));
    const zero = (type, field) => structs.get(`io.k8s.api.core.v1.${type}`).get(field);
    expect([
      zero("PodSpec", "hostUsers"),
      zero("PodSpec", "hostNetwork"),
      zero("Container", "resources"),
      zero("Volume", "nfs"),
    ]).toEqual(["distinct", "omitted", "written", "distinct"]);
  });
});
