import { UNKNOWN } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { preflight } from "../src/index.js";
import { baseline, findings, namespace, object, PRIVILEGED, run, template, workload } from "./support.js";

const web = workload("Deployment");
const withPod = (pod) => workload("Deployment", { template: template({}, pod) });

it("refuses to call an empty deploy fine", async () => {
  await expect(preflight([])).rejects.toThrow("no object");
});

it("changes no object that it is given", async () => {
  const given = [[withPod({ serviceAccountName: "web" })], [baseline, web]];
  const copy = structuredClone(given);
  await run(...given);
  expect(given).toEqual(copy);
});

describe("what is absent", () => {
  it.each([
    ["serviceAccountName", "service-account"],
    ["priorityClassName", "priority"],
    ["runtimeClassName", "runtime-class"],
  ])("is an error in %s only if the cluster has nothing else", async (field, plugin) => {
    const input = [withPod({ [field]: "absent" })];
    const issue = `admission/${plugin} spec.template.spec.${field}`;
    expect(await findings(input)).toEqual([`0 error ${issue}`]);
    expect(await findings(input, [namespace()], { complete: false })).toEqual([`0 warning ${issue}`]);
  });

  it("hides no later refusal", async () => {
    const input = workload("Deployment", { template: template(PRIVILEGED, { serviceAccountName: "absent" }) });
    expect(await findings([input], [baseline], { complete: false })).toContainEqual(
      expect.stringContaining("error admission/pod-security"),
    );
  });

  it("is taken to exist if it is a namespace, which the report says", async () => {
    expect(await run([web], [], { complete: false })).toEqual({
      results: [{ status: "valid", issues: [] }],
      unchecked: [expect.stringContaining('"shop"')],
    });
    expect(await findings([web], [])).toEqual(["0 error admission/namespace-lifecycle metadata.namespace"]);
  });

  it("may come later among the inputs", async () => {
    const account = object("v1", "ServiceAccount", "web");
    expect(await findings([withPod({ serviceAccountName: "web" }), account, namespace()], [])).toEqual([]);
  });

  it("is not blamed on its users if it is invalid", async () => {
    const account = object("v1", "ServiceAccount", "web", { secret: [] });
    expect(await findings([withPod({ serviceAccountName: "web" }), account])).toEqual(["1 error object/decode secret"]);
  });
});

it("enforces podSecurity where no label names a level", async () => {
  const input = [workload("Deployment", { template: template(PRIVILEGED) })];
  const options = { podSecurity: "baseline", complete: false };
  const labelled = namespace({ "pod-security.kubernetes.io/enforce": "privileged" });
  expect(await findings(input, [], options)).toEqual([expect.stringContaining("error admission/pod-security")]);
  expect(await findings(input, [labelled], options)).toEqual([]);
});

it("gives no error that an unknown value could mend", async () => {
  const restricted = namespace({ "pod-security.kubernetes.io/enforce": "restricted" });
  const { results } = await run(
    [workload("Deployment", { template: template({ securityContext: UNKNOWN }) })],
    [restricted],
  );
  expect(results[0].status).toBe("valid");
  expect(results[0].issues).toContainEqual(expect.objectContaining({ code: "admission/pod-security" }));
});

it("names a matching webhook once", async () => {
  const webhook = {
    name: "guard.example.com",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service: { namespace: "shop", name: "guard" } },
    rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
  };
  const guard = object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "guard", {
    webhooks: [webhook],
  });
  const { results, unchecked } = await run([web, workload("StatefulSet", {}, "db")], [namespace(), guard]);
  expect(results.map(({ status }) => status)).toEqual(["valid", "valid"]);
  expect(unchecked).toEqual([expect.stringContaining("guard.example.com")]);
});

describe("an input over an existing object", () => {
  it("may not change an immutable field", async () => {
    const labels = { app: "web", tier: "front" };
    const moved = workload("Deployment", {
      selector: { matchLabels: labels },
      template: { ...template(), metadata: { labels } },
    });
    expect(await findings([moved], [namespace(), web])).toEqual(["0 error update/rule spec.selector"]);
  });

  it("meets the defaults that the server gave that object", async () => {
    const recreated = [workload("Deployment", { strategy: { type: "Recreate" } })];
    expect(await findings(recreated)).toEqual([]);
    expect(await findings(recreated, [namespace(), web])).toEqual([
      "0 error apply/merged-object spec.strategy.rollingUpdate",
    ]);
  });

  it("conflicts with another manager, unless that is forced or taken over", async () => {
    const fieldsV1 = { "f:data": { "f:mode": {} } };
    const managedFields = [
      { manager: "helm", operation: "Update", apiVersion: "v1", fieldsType: "FieldsV1", fieldsV1 },
    ];
    const settings = (mode, metadata) => object("v1", "ConfigMap", "settings", { metadata, data: { mode } });
    const existing = [namespace(), settings("slow", { uid: "1", managedFields })];
    expect(await findings([settings("fast")], existing)).toEqual(["0 error apply/conflict data.mode"]);
    expect(await findings([settings("slow")], existing)).toEqual([]);
    expect(await findings([settings("fast")], existing, { force: true })).toEqual([]);
    expect(await findings([settings("fast")], existing, { takeOver: ["helm"] })).toEqual([]);
  });

  it("is no error while its Pods stay, though a stricter level would refuse new ones", async () => {
    const running = (image) => workload("Deployment", { template: template({ ...PRIVILEGED, image }) });
    const live = { ...running("web:1"), status: { observedGeneration: 1, updatedReplicas: 1 } };
    const severitiesOf = async (image) =>
      (await findings([running(image)], [baseline, live])).map((line) => line.split(" ")[1]);
    expect(await severitiesOf("web:1")).toEqual(["warning"]);
    expect(await severitiesOf("web:2")).toEqual(["error"]);
  });
});

it("reads a list as a server sends it", async () => {
  const list = { apiVersion: "v1", kind: "NamespaceList", items: [{ metadata: { name: "shop" } }] };
  expect(await findings([web], [list])).toEqual([]);
});
