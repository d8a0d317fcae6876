import { expect, it } from "vitest";
import { builtInKinds, findKind, resolveKind } from "../src/index.js";

it("loads the kind that each entry names", { timeout: 120_000 }, async () => {
  for (const { apiVersion, kind, plural } of builtInKinds) {
    expect(await findKind(apiVersion, kind)).toMatchObject({ apiVersion, kind, plural });
  }
  expect(await findKind("v1", "constructor")).toBeUndefined();
});

it.each([
  ["v1", "ConfigMapp", "kind", 'did you mean "ConfigMap"?'],
  ["v1", "Deployment", "apiVersion", "it is in apps/v1"],
  ["app/v1", "Thing", "apiVersion", 'did you mean "apps/v1"?'],
  ["networking.k8s.io/v1", "Gateway", "kind", "its kinds are"],
  ["batch/v1beta1", "CronJob", "apiVersion", "removed in 1.25; use batch/v1 CronJob"],
  ["policy/v1beta1", "PodSecurityPolicy", "apiVersion", "use Pod Security Admission"],
])("refuses %s %s", async (apiVersion, kind, field, words) => {
  expect(await resolveKind(apiVersion, kind)).toMatchObject({
    status: "invalid",
    issue: { field, message: expect.stringContaining(words) },
  });
});

it("does not refuse a kind without a package that the release serves", async () => {
  expect((await resolveKind("batch/v1beta1", "CronJob", { kubernetesVersion: "1.24" })).status).toBe("retired");
});

it("leaves other groups to their CustomResourceDefinitions", async () => {
  expect(await resolveKind("gateway.networking.k8s.io/v1", "Gateway")).toEqual({ status: "custom" });
});

it("names the replacement of a removed kind that has a package", async () => {
  const Ingress = await findKind("networking.k8s.io/v1beta1", "Ingress");
  expect(Ingress.validate({}, { kubernetesVersion: "1.34" }).issues[0].message).toMatch(
    /removed in 1\.22; use networking\.k8s\.io\/v1 Ingress/,
  );
});
