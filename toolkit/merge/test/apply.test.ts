import { Deployment } from "@kubewright/apps-v1";
import { ConfigMap, Service } from "@kubewright/core-v1";
import { describe, expect, it } from "vitest";
import { type MergeError, mergeObjects, recordUpdate, serverSideApply } from "../src/index.js";

const now = new Date("2030-01-01T00:00:00Z");
const apply = (kind, live, applied, fieldManager, more = {}) =>
  serverSideApply(kind, live, applied, { fieldManager, now, ...more });
const owned = (object) =>
  Object.fromEntries((object.metadata.managedFields ?? []).map((entry) => [entry.manager, entry.fieldsV1]));
const withContainers = (...containers) => ({ spec: { template: { spec: { containers } } } });

function failure(step: () => unknown): MergeError {
  try {
    step();
  } catch (error) {
    return error as MergeError;
  }
  throw new Error("It did not fail.");
}

describe("serverSideApply", () => {
  it("claims list items by their keys, with a key's default, and an atomic value whole", () => {
    const spec = { selector: { app: "a" }, ports: [{ port: 80 }] };
    expect(owned(apply(Service, undefined, { metadata: { name: "a" }, spec }, "a"))).toEqual({
      a: { "f:spec": { "f:selector": {}, "f:ports": { 'k:{"port":80,"protocol":"TCP"}': { ".": {}, "f:port": {} } } } },
    });
  });

  it("names each contested field and its owner, and takes them when forced", () => {
    const live = apply(Deployment, undefined, withContainers({ name: "web", image: "a" }), "a");
    const change = withContainers({ name: "web", image: "b" });
    expect(failure(() => apply(Deployment, live, change, "b"))).toMatchObject({
      code: "conflict",
      conflicts: [{ field: '.spec.template.spec.containers[name="web"].image', manager: "a" }],
    });
    const forced = apply(Deployment, live, change, "b", { force: true });
    expect(JSON.stringify(owned(forced).a)).not.toContain("f:image");
    expect(forced.spec.template.spec.containers).toEqual([{ name: "web", image: "b" }]);
  });

  it("removes a shared field when its last owner lets go, and leaves null for an emptied map", () => {
    const shared = apply(ConfigMap, apply(ConfigMap, undefined, { data: { k: "1" } }, "a"), { data: { k: "1" } }, "b");
    const once = apply(ConfigMap, shared, {}, "a");
    expect(once.data).toEqual({ k: "1" });
    expect(apply(ConfigMap, once, {}, "b")).not.toHaveProperty("data");
    expect(apply(ConfigMap, once, { data: {} }, "b").data).toBeNull();
  });

  it("keeps another manager's items in place around reordered and new ones", () => {
    const named = (...names) => withContainers(...names.map((name) => ({ name })));
    const live = apply(Deployment, undefined, named("a", "x", "b", "y"), "other");
    const { containers } = apply(Deployment, live, named("b", "a", "n"), "me").spec.template.spec;
    expect(containers.map(({ name }) => name)).toEqual(["x", "b", "y", "a", "n"]);
  });

  it.each([
    [withContainers({ name: "a" }, { name: "a" }), "containers[1] has the same name"],
    [{ spec: { replicas: "2" } }, "spec.replicas must be a number"],
    [{ spec: { replica: 2 } }, "spec.replica is no known field"],
  ])("refuses what does not fit the kind: %j", (applied, message) => {
    expect(() => apply(Deployment, undefined, applied, "a")).toThrow(message);
  });

  it("takes __proto__ for a key like any other", () => {
    const applied = JSON.parse('{"data":{"__proto__":"x"}}');
    expect(JSON.stringify(apply(ConfigMap, undefined, applied, "a").data)).toBe('{"__proto__":"x"}');
  });

  it("lets kubectl take what its client-side apply set, and keeps the annotation up", () => {
    const key = "kubectl.kubernetes.io/last-applied-configuration";
    const manifest = { apiVersion: "v1", kind: "ConfigMap", data: { k: "1" } };
    const created = { ...manifest, metadata: { annotations: { [key]: JSON.stringify(manifest) } } };
    const live = recordUpdate(ConfigMap, undefined, created, { fieldManager: "kubectl-client-side-apply" });
    const next = { ...manifest, data: { k: "2" } };
    expect(JSON.parse(apply(ConfigMap, live, next, "kubectl").metadata.annotations[key])).toEqual(next);
    expect(failure(() => apply(ConfigMap, live, next, "other")).code).toBe("conflict");
  });
});

describe("recordUpdate", () => {
  const live = apply(ConfigMap, undefined, { data: { k: "1", l: "1" } }, "a");

  it("moves what changed to the writer", () => {
    const updated = recordUpdate(ConfigMap, live, { ...live, data: { k: "2", l: "1" } }, { fieldManager: "b" });
    expect(owned(updated)).toEqual({ a: { "f:data": { "f:l": {} } }, b: { "f:data": { "f:k": {} } } });
  });

  it("clears the managers for [{}], after which an apply meets before-first-apply", () => {
    const cleared = recordUpdate(
      ConfigMap,
      live,
      { ...live, metadata: { managedFields: [{}] } },
      { fieldManager: "b" },
    );
    expect(owned(cleared)).toEqual({});
    expect(() => apply(ConfigMap, cleared, { data: { k: "2" } }, "a")).toThrow("before-first-apply");
  });

  it("keeps at most ten updaters", () => {
    let object = live;
    for (const name of "mnopqrstuvwx") {
      object = recordUpdate(ConfigMap, object, { data: { ...object.data, [name]: "" } }, { fieldManager: name, now });
    }
    expect(Object.keys(owned(object))).toHaveLength(11);
    expect(Object.keys(owned(object)["ancient-changes"]["f:data"])).toEqual(["f:m", "f:n", "f:o"]);
  });
});

describe("mergeObjects", () => {
  const base = Service.create({
    metadata: { name: "web", labels: { a: "1", b: "2" } },
    spec: { selector: { app: "web" }, ports: [{ name: "http", port: 80 }] },
  });

  it("merges lists by key, replaces atomic values, and removes for a null", () => {
    const patch = Service.patch({ metadata: { name: "web" }, spec: { ports: [{ port: 80, targetPort: 8080 }] } });
    const more = { metadata: { labels: { a: null } }, spec: { selector: { tier: "x" } } };
    expect(mergeObjects(Service, base, patch, more as never)).toEqual({
      ...base,
      metadata: { name: "web", labels: { b: "2" } },
      spec: { selector: { tier: "x" }, ports: [{ name: "http", port: 80, targetPort: 8080 }] },
    });
  });

  it("validates the result", () => {
    expect(() => mergeObjects(Service, base, { spec: { ports: [{ port: 81 }] } })).toThrow("spec.ports[1].name");
  });
});
