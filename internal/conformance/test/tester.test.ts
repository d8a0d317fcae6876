import { defineKind } from "@kubewright/core-utils";
import { json, string, struct } from "@kubewright/core-utils/shapes";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { compareDefaults } from "../src/compare/defaults.js";
import { compareVerdicts } from "../src/compare/verdicts.js";
import {
  type ApiServer,
  builtInSubjects,
  canRunLive,
  compareWithServer,
  kubernetesPrograms,
  type Mode,
  type Subject,
  shortfalls,
  startApiServer,
} from "../src/index.js";
import { descendants, type JsonObject, valueAt } from "../src/json.js";
import { donorsFrom } from "../src/mutate/donors.js";
import { mutate } from "../src/mutate/mutate.js";
import { seededRandom } from "../src/mutate/random.js";
import { shrinkObject } from "../src/run/shrink.js";
import { inert } from "../src/server/inert.js";
import { resourceOf } from "../src/server/resource.js";
import { whileStored } from "../src/server/store.js";

const subjects = await builtInSubjects();
const runtimeClass = subjects.find(({ group }) => group === "node-v1") as Subject;

it("repeats its changes for a seed, and only for that seed", () => {
  const changes = (seed: string) => {
    const { kind, seeds } = runtimeClass;
    const context = { random: seededRandom(seed), donors: donorsFrom(subjects), release: 34, kind, isUpdate: false };
    return seeds.map((object) => mutate(object, context));
  };
  expect(changes("a")).toEqual(changes("a"));
  expect(changes("a")).not.toEqual(changes("b"));
});

it("shrinks an object to the part that matters", async () => {
  const object = { kind: "Pod", a: 1, b: [{ c: "fine" }, { c: "fault", d: 2 }, { c: "fine" }] };
  const hasFault = async (candidate: JsonObject) => [...descendants(candidate)].some(([, value]) => value === "fault");
  expect(await shrinkObject(object, hasFault)).toEqual({ kind: "Pod", b: [{ c: "fault" }] });
});

it("tells the ways of disagreeing apart", () => {
  const verdict = (...fields: string[]) => ({
    valid: fields.length === 0,
    causes: fields.map((field) => ({ field, reason: "FieldValueInvalid", message: "" })),
  });
  expect(compareVerdicts(verdict("a", "b"), verdict("b", "a"))).toBeUndefined();
  expect(compareVerdicts(verdict(), verdict("a"))?.fault).toBe("false reject");
  expect(compareVerdicts(verdict("a"), verdict())?.fault).toBe("false accept");
  expect(compareVerdicts(verdict("a"), verdict("b"))?.fault).toBe("wrong field");
  expect(compareVerdicts(verdict("a"), verdict("a", "b"))?.fault).toBe("different causes");
});

it("excuses an allocated value, but not one that was sent", () => {
  const service = (spec: JsonObject) => ({ kind: "Service", spec });
  const allocated = service({ clusterIP: "10.96.0.7" });
  expect(compareDefaults(service({}), allocated, service({}))).toEqual([]);
  expect(compareDefaults(allocated, allocated, service({}))).toMatchObject([{ field: "spec.clusterIP" }]);
});

describe.runIf(await canRunLive(kubernetesPrograms()))("against a real server", { timeout: 300_000 }, () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, 300_000);
  afterAll(() => server?.stop(), 300_000);

  const { kind } = runtimeClass;
  const refusal = { severity: "error", field: "handler", reason: "FieldValueInvalid", message: "", path: [] } as const;
  const broken: [string, Mode, Partial<Subject["kind"]>][] = [
    ["false reject", "create", { validate: () => ({ valid: false, issues: [refusal] }) }],
    ["false accept", "create", { validate: (value) => ({ valid: true, issues: [], value: value as never }) }],
    ["false accept", "update", { validateUpdate: (_, after, options) => kind.validate(after, options) }],
    ["different defaults", "defaults", { withDefaults: (value) => ({ ...value, handler: "other" }) as never }],
  ];

  it.each(broken)("finds a planted %s in %s mode", async (fault, mode, overrides) => {
    const subject = { ...runtimeClass, kind: { ...kind, ...overrides } };
    const report = await compareWithServer({ server, subjects: [subject], mode, seed: 1, cases: 300, show: 1 });
    expect(report.findings[0]).toMatchObject({ fault, example: { comparison: { disagreement: { fault } } } });
    expect(shortfalls(report)).not.toEqual([]);
  });

  it("leaves nothing stored after updates", async () => {
    const names = async (path: string) =>
      (await server.request<{ items: JsonObject[] }>("GET", path)).body.items.map((item) =>
        String(valueAt(item, ["metadata", "name"])),
      );
    const pods = subjects.filter((subject) => subject.kind.kind === "Pod");
    await compareWithServer({
      server,
      subjects: [runtimeClass, ...pods],
      mode: "update",
      seed: 1,
      cases: 600,
      show: 0,
    });
    expect(await names("/apis/node.k8s.io/v1/runtimeclasses")).toEqual([]);
    expect(await names("/api/v1/pods")).toEqual([]);
    expect((await names("/api/v1/namespaces")).filter((name) => name.startsWith("conformance"))).toEqual([]);
  });

  it("installs a subject's CRD for the length of a run", async () => {
    const Widget = defineKind({
      ...kind,
      apiVersion: "example.com/v1",
      kind: "Widget",
      plural: "widgets",
      shape: struct("Widget", () => [
        ["apiVersion", string],
        ["kind", string],
        ["metadata", json],
        ["colour", string],
      ]),
      behaviour: {},
    });
    const openAPIV3Schema = { type: "object", properties: { colour: { type: "string", enum: ["red"] } } };
    const crd = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "widgets.example.com" },
      spec: {
        group: "example.com",
        scope: "Cluster",
        names: { kind: "Widget", plural: "widgets" },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
      },
    };
    const seeds = [{ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "first" }, colour: "red" }];
    const widgets = [{ group: "widgets", kind: Widget, seeds, crd }];
    for (const mode of ["create", "update"] as const) {
      const report = await compareWithServer({ server, subjects: widgets, mode, seed: 1, cases: 100, show: 0 });
      // Only the CRD knows the enum.
      expect(report.findings).toContainEqual(expect.objectContaining({ topic: "colour FieldValueNotSupported" }));
    }
    const path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com";
    expect((await server.request("GET", path)).status).toBe(404);
  });

  it("stores a webhook so that it is never called", async () => {
    const type = {
      apiVersion: "admissionregistration.k8s.io/v1",
      plural: "validatingwebhookconfigurations",
      namespaced: false,
    };
    const webhook = {
      name: "refuse.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      // A call to this address fails, and a failed call refuses the request.
      clientConfig: { url: `${server.url}/no-webhook-here` },
      rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] }],
    };
    const armed = { kind: "ValidatingWebhookConfiguration", metadata: { name: "refuse" }, webhooks: [webhook] };
    const configMaps = resourceOf(server, { apiVersion: "v1", plural: "configmaps", namespaced: true });
    const status = async () => (await configMaps.dryRunCreate({ metadata: { name: "probe" } })).status;

    const webhooks = resourceOf(server, type);
    await whileStored(webhooks, inert({ ...armed, metadata: { name: "inert" } }), async () => {
      // The armed one, stored later, shows when the server has loaded both.
      await whileStored(webhooks, armed, () => expect.poll(status, { timeout: 60_000 }).toBe(500));
      await expect.poll(status, { timeout: 60_000 }).toBe(201);
    });
  });
});
