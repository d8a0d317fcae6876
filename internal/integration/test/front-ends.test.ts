import { setTimeout as sleep } from "node:timers/promises";
import { type Checker, createChecker } from "@kubewright/check";
import { type Cluster, connect } from "@kubewright/client";
import { compareWithServer } from "@kubewright/conformance";
import { describeIssue } from "@kubewright/core-utils";
import { resources } from "@kubewright/pulumi";
import { type ApiServer, canRunLive, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { configMap, deployment, job, kettle, kettles, pod, policy } from "../../../toolkit/check/test/objects.js";
import { folderWith, kubewright } from "../../../toolkit/cli/test/run.js";
import { settled, startEngine } from "../../../toolkit/pulumi/test/engine.js";

const account = (secrets) => ({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "a" }, secrets });
const ports = [{ containerPort: 80 }, { containerPort: 80, protocol: "TCP" }];
const slice = {
  apiVersion: "discovery.k8s.io/v1",
  kind: "EndpointSlice",
  metadata: { name: "a" },
  addressType: "IPv4",
  endpoints: [{ addresses: ["10.0.0.1", "10.0.0.1"] }],
};

/** What is written, the codes of an apply's errors, and the manifest that was applied before. */
const table = [
  ["a valid object", deployment(), []],
  ["an unknown field", configMap({}, { dta: {} }), ["object/decode"]],
  ["a broken rule", deployment({ replicas: -1 }), ["object/rule"]],
  ["broken CEL", policy("1 +"), ["object/cel"]],
  ["3.2 MiB", deployment({}, { args: ["x".repeat(3_360_000)] }), ["object/too-large"]],
  ["a custom resource", kettle({ litres: 4 }), ["object/rule"]],
  ["a null", kettle({ lid: null, tags: { a: null }, metadata: null }), ["apply/null", "apply/null", "apply/null"]],
  ["nulls that an apply takes", kettle({ colour: null, note: null, extra: { a: null } }), []],
  ["a uid", configMap({ uid: "0b5c1f0e-1111-4222-8333-444455556666" }), ["apply/server-metadata"]],
  ["managedFields", configMap({ managedFields: [] }), ["apply/server-metadata"]],
  ["a repeated key", account([{ name: "a" }, { name: "a" }]), ["apply/repeated-key"]],
  ["a key repeated by its default", deployment({}, { ports }), ["apply/repeated-key"]],
  ["a repeat in a set in an atomic list", slice, ["apply/repeated-key"]],
  ["an item without a key", account([{}]), ["apply/missing-key"]],
  ["a changed selector", deployment({}, {}, { app: "a", tier: "b" }), ["update/rule"], deployment()],
  ["a selector that lost a label", deployment(), ["update/rule"], deployment({}, {}, { app: "a", tier: "b" })],
  ["broken CEL in a policy that exists", policy("true", "1 +"), ["object/cel"], policy("true")],
  ["a tag whose default differs", pod({ image: "app:latest" }), [], pod()],
  ["a field whose default differs", job({ parallelism: 2 }), [], job()],
].map(([title, object, codes, earlier], index) => {
  const named = (one) => one && { ...one, metadata: { ...one.metadata, name: `case-${index}` } };
  return { title, object: named(object), codes, earlier: named(earlier) };
});

const said = (issues) => issues.map((issue) => `${issue.code} ${describeIssue(issue)}`);
const errorsOf = (issues) => issues.filter(({ severity }) => severity === "error");
const isApplyOnly = ({ code }) => code.startsWith("apply/");

describe.runIf(await canRunLive(kubernetesPrograms()))("every front end gives the checker's issues", () => {
  let server: ApiServer;
  let cluster: Cluster;
  let checker: Checker;
  let kubernetesVersion: string;

  /** The server's own answer, by none of our code. */
  async function applyOnServer(object, query = "") {
    const { plural, namespaced } = await checker.findKind(object.apiVersion, object.kind);
    const root = object.apiVersion === "v1" ? "/api/v1" : `/apis/${object.apiVersion}`;
    const path = `${root}${namespaced ? "/namespaces/default" : ""}/${plural}/${object.metadata.name}`;
    const headers = { "content-type": "application/apply-patch+yaml" };
    return server.request("PATCH", `${path}?fieldManager=kubewright${query}`, object, headers);
  }

  beforeAll(async () => {
    server = await startApiServer();
    cluster = await connect({ kubeconfig: server.kubeconfig, namespace: "default" });
    kubernetesVersion = await cluster.kubernetesVersion();
    checker = await createChecker({ kubernetesVersion, definitions: [kettles] });
    await applyOnServer(kettles);
    while (!(await cluster.resource("example.com/v1", "Kettle").catch(() => undefined))) await sleep(100);
  });
  afterAll(async () => {
    cluster?.close();
    await server?.stop();
  });

  it("and takes the cluster's feature gates", async () => {
    const metrics = [{ type: "External", external: { metric: { name: "a" }, target: { type: "Value", value: "1" } } }];
    const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "a" };
    const spec = { scaleTargetRef, minReplicas: 0, maxReplicas: 2, metrics };
    const object = { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", metadata: { name: "a" }, spec };
    const gated = await connect({ kubeconfig: server.kubeconfig, featureGates: { HPAScaleToZero: true } });
    expect(await cluster.validate(object)).toMatchObject([{ message: expect.stringContaining("HPAScaleToZero") }]);
    expect(await gated.validate(object)).toEqual([]);

    const apply = (gates) =>
      kubewright(["apply", "--kubeconfig", server.kubeconfig, "--dry-run=client", `--feature-gates=${gates}`, "-"], {
        input: JSON.stringify(object),
      });
    expect([apply("HPAScaleToZero=true").status, apply("HPAScaleToZero=false").status]).toEqual([0, 1]);
    expect(apply("HPAScaleToZer=true")).toMatchObject({ status: 2, stderr: expect.stringContaining("did you mean") });
  });

  it.each(table)("$title", async ({ object, codes, earlier }) => {
    const stored = earlier && (await applyOnServer(earlier)).body;
    const { issues } = await checker.check(object, { operation: "apply", before: stored });
    expect(errorsOf(issues).map(({ code }) => code)).toEqual(codes);
    expect((await applyOnServer(object, "&dryRun=All")).status < 300).toBe(codes.length === 0);

    expect(await cluster.validate(object)).toEqual(issues);

    const files = { "new.json": object, "crd.json": kettles, "old.json": earlier ?? {}, "live.json": stored ?? {} };
    const cwd = folderWith(Object.fromEntries(Object.entries(files).map(([name, one]) => [name, JSON.stringify(one)])));
    const applied = kubewright(["apply", "--kubeconfig", server.kubeconfig, "--dry-run=client", "new.json"], { cwd });
    expect(applied.status).toBe(codes.length === 0 ? 0 : 1);
    for (const issue of issues) expect(applied.stderr).toContain(describeIssue(issue));

    // Those that do not know the tool only warn of what an apply alone refuses.
    const deployed = issues.map((issue) => (isApplyOnly(issue) ? { ...issue, severity: "warning" } : issue));
    for (const against of earlier ? [["--against=old.json"], ["--against=live.json"]] : [[]]) {
      const flags = ["--kubernetes-version", kubernetesVersion, "--crd=crd.json", "--output=json", ...against];
      const [result] = JSON.parse(kubewright(["validate", ...flags, "new.json"], { cwd }).stdout).results;
      expect(said(result.issues)).toEqual(said(deployed));
      expect(said(errorsOf(result.issues))).toEqual(said(errorsOf(deployed)));
    }
    if (earlier) return;

    expect((await checker.check(object)).issues).toEqual(deployed);
    const kind = await checker.findKind(object.apiVersion, object.kind);

    await startEngine({ preview: true });
    const logged = vi.spyOn(console, "warn").mockImplementation(() => undefined);
    const { Resource } = resources({ Resource: kind }, { kubernetesVersion, validation: "warn" });
    await settled(new Resource("a", object));
    const expected = deployed.map((issue) => [expect.stringContaining(describeIssue(issue))]);
    await vi.waitFor(() => expect(logged.mock.calls).toEqual(expected));

    const subjects = [{ group: "table", kind, seeds: [object] }];
    const { total } = await compareWithServer({ server, subjects, mode: "create", seed: 1, cases: 0 });
    expect(total).toMatchObject({ cases: 1, agreed: 1, caught: Math.min(errorsOf(deployed).length, 1) });
  });
});
