import { findKind } from "@kubewright/catalog";
import { UNKNOWN } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { createChecker, explainCode, issueCodes } from "../src/index.js";
import { configMap, deployment, kettle, kettles, pod } from "./objects.js";

const checker = await createChecker({ kubernetesVersion: "1.34", definitions: [kettles] });

/** Such as `invalid: error object/rule metadata.name`. */
async function brief(object, options, by = checker) {
  const { status, issues } = await by.check(object, options);
  for (const { code } of issues) expect(explainCode(code), code).toBeDefined();
  return [status, ...issues.map(({ severity, code, field }) => `${severity} ${code} ${field}`.trim())].join(": ");
}

describe("finding the kind", () => {
  it.each([
    [configMap(), "valid"],
    [kettle({ litres: 4 }), "invalid: error object/rule spec.litres"],
    [{ ...kettle({}), apiVersion: "example.com/v2" }, "invalid: error kind/unknown apiVersion"],
    [{ ...kettle({}), kind: "Ketle" }, "skipped: warning kind/no-definition kind"],
    [{ apiVersion: "other.example/v1", kind: "Pot" }, "skipped"],
    [{ apiVersion: "v1", kind: "ConfigMpa" }, "invalid: error kind/unknown kind"],
    [{ apiVersion: "extensions/v1beta1", kind: "Ingress" }, "invalid: error api/removed apiVersion"],
    [{ kind: "ConfigMap" }, "invalid: error kind/missing apiVersion"],
    ["text", "invalid: error object/decode"],
    [null, "invalid: error object/decode"],
  ])("%j", async (object, expected) => {
    expect(await brief(object)).toBe(expected);
  });

  it("asks for definitions once for each custom type, and again after a failure", async () => {
    const asked = [];
    const lazy = await createChecker({
      definitions(_, kind) {
        if (asked.push(kind) === 1) throw new Error("offline");
        return [kettles];
      },
    });
    await expect(lazy.check(kettle({}))).rejects.toThrow("offline");
    for (const object of [configMap(), kettle({}), kettle({})]) expect(await brief(object, {}, lazy)).toBe("valid");
    expect(asked).toEqual(["Kettle", "Kettle"]);
  });

  it("prefers the caller's kinds, and falls back on the one that made the object", async () => {
    const ConfigMap = await findKind("v1", "ConfigMap");
    const issues = [{ severity: "error", field: "data", reason: "FieldValueInvalid", message: "no", path: [] }];
    const strict = await createChecker({ kinds: [{ ...ConfigMap, validate: () => ({ valid: false, issues }) }] });
    expect(await brief(configMap(), {}, strict)).toBe("invalid: error object/rule data");

    const made = (await checker.findKind("example.com/v1", "Kettle")).create(kettle({ litres: 1 }));
    made.spec.litres = 9;
    expect(await brief(made, {}, strict)).toBe("invalid: error object/rule spec.litres");
  });
});

describe("a write", () => {
  it("only warns where the server is newer than the rules", async () => {
    const newer = await createChecker({ kubernetesVersion: "1.99" });
    expect(await brief(configMap({}, { novel: 1 }), {}, newer)).toBe("valid: warning object/decode novel");
  });

  it("takes the body of a subresource only there", async () => {
    const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: "a" } };
    expect(await brief(eviction)).toBe("invalid: error kind/not-writable kind");
    expect(await brief(eviction, { subresource: "eviction" })).toBe("valid");
  });

  it("counts annotations twice, and escapes as kubectl does, against client-side apply's limit", async () => {
    const tooBig = "valid: warning apply/too-big-for-client-side";
    expect(await brief(configMap({}, { data: { a: "x".repeat(260_000) } }))).toBe("valid");
    expect(await brief(configMap({}, { data: { a: "<".repeat(50_000) } }))).toBe(tooBig);
    expect(await brief(configMap({ annotations: { a: "x".repeat(140_000) } }))).toBe(tooBig);
    expect(await brief(configMap({}, { data: { a: "x".repeat(270_000) } }), { operation: "apply" })).toBe("valid");
  });

  it("refuses nothing for a value that is not known yet", async () => {
    const env = [{ name: UNKNOWN }, { name: UNKNOWN }, UNKNOWN, UNKNOWN];
    expect(await brief(pod({ env }), { operation: "apply" })).toBe("valid");
  });

  it("asks for a whole atomic value in an applied patch, and not in a merge patch", async () => {
    const binding = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "RoleBinding", metadata: { name: "a" } };
    const patch = { ...binding, roleRef: { kind: "Role" } };
    expect(await brief(patch, { operation: "apply", partial: true })).toMatch(/patch\/partial-atomic-value roleRef/);
    expect(await brief(patch, { operation: "update", partial: true })).toBe("valid");
  });

  it("survives an object that contains itself", async () => {
    const extra = {};
    Object.assign(extra, { a: extra, b: extra });
    expect(await brief(kettle({ extra }))).toMatch(/^invalid: error object\/decode/);
  });

  it("names a bad option", async () => {
    await expect(createChecker({ kubernetesVersion: "latest" })).rejects.toThrow('not "latest"');
    await expect(checker.check(configMap(), { operation: "put" })).rejects.toThrow('not "put"');
    await expect(checker.check(configMap(), { operation: "create", before: configMap() })).rejects.toThrow("before");
  });
});

describe("over a stored object", () => {
  const live = (object) => ({ ...object, metadata: { ...object.metadata, uid: "u", resourceVersion: "1" } });
  const scaled = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "a" }, spec: { replicas: 2 } };

  it("lets an apply count on what others have set, but not a whole manifest", async () => {
    const before = live(deployment());
    expect(await brief(scaled, { operation: "apply", before })).toBe("valid");
    expect(await brief(scaled, { operation: "apply", before: UNKNOWN })).toBe("valid");
    expect((await checker.check(scaled, { operation: "deploy", before })).status).toBe("invalid");
  });

  it("points into the patch, though the stored list has more items", async () => {
    const before = live(deployment());
    before.spec.template.spec.containers.push({ name: "side", image: "side:1" });
    const patch = {
      ...scaled,
      spec: { template: { spec: { containers: [{ name: "side", imagePullPolicy: "No" }] } } },
    };
    const { issues } = await checker.check(patch, { operation: "apply", partial: true, before });
    expect(issues.map(({ path }) => path.join("."))).toEqual(["spec.template.spec.containers.0.imagePullPolicy"]);
  });

  it("warns a manifest of what only an apply would refuse", async () => {
    const recreated = deployment({ strategy: { type: "Recreate" } });
    const expected = "apply/merged-object spec.strategy.rollingUpdate";
    expect(await brief(recreated, { operation: "deploy", before: deployment() })).toBe(`valid: warning ${expected}`);
    expect(await brief(recreated, { operation: "update", before: deployment() })).toBe("valid");
  });

  it("says when it could not compare", async () => {
    const before = live({ ...deployment(), novel: 1 });
    expect(await brief(scaled, { operation: "apply", before })).toBe("valid: warning update/not-compared");
  });
});

it("explains every code once", () => {
  expect(new Set(issueCodes()).size).toBe(issueCodes().length);
  for (const code of issueCodes()) expect(code).toMatch(/^[a-z-]+\/[a-z\d-]+$/);
  expect(explainCode("constructor")).toBeUndefined();
});
