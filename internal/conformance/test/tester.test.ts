import { FUNCTIONS } from "@kubewright/cel/shared/compiler";
import { defineKind } from "@kubewright/core-utils";
import { json, string, struct } from "@kubewright/core-utils/shapes";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { generators } from "../src/cel/objects.js";
import { compareDefaults } from "../src/compare/defaults.js";
import { compareVerdicts } from "../src/compare/verdicts.js";
import {
  type ApiServer,
  builtInSubjects,
  canRunLive,
  compareWithServer,
  kubernetesPrograms,
  type Mode,
  type Reply,
  type Subject,
  shortfalls,
  startApiServer,
} from "../src/index.js";
import { descendants, type JsonObject, valueAt } from "../src/json.js";
import { donorsFrom } from "../src/mutate/donors.js";
import { mutate } from "../src/mutate/mutate.js";
import { seededRandom } from "../src/mutate/random.js";
import { shrinkObject } from "../src/run/shrink.js";
import { tally } from "../src/run/tally.js";
import { inert } from "../src/server/inert.js";
import { whyLeftOut } from "../src/server/left-out.js";
import { resourceOf } from "../src/server/resource.js";
import { whileStored } from "../src/server/store.js";
import { serverVerdict } from "../src/server/verdict.js";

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

it("generates every function and macro that a new expression may use in 1.34", () => {
  const text = [...generators.values()]
    .flatMap(({ generate }) =>
      Array.from({ length: 1500 }, (_, index) => generate(seededRandom(`${index}`), 34, "")(0)),
    )
    .map((object) => JSON.stringify(object))
    .join();
  const functions = [...FUNCTIONS].filter(([name, all]) => /^[a-z]/.test(name) && all.some(({ since }) => since <= 34));
  const macros =
    "has all exists exists_one existsOne filter map transformList transformMap transformMapEntry optMap optFlatMap cel.bind";
  const names = [...functions.map(([name]) => name), ...macros.split(" ")];
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !text.includes(`${name}(`))).toEqual([]);
}, 60_000);

it("lets one rare miss pass in a short run, but not two, nor many cases left out", () => {
  const run = (misses: number, leftOut = 0) => {
    const total = { ...tally([]), cases: 3000, agreed: 3000 - misses, leftOut };
    return shortfalls({ mode: "create", total }).map((line) => line.split(":")[0]);
  };
  expect([run(1), run(2), run(0, 30)]).toEqual([[], ["agreed"], ["compared"]]);
});

it("compares an object that makes the server fail, or whose name is taken", () => {
  const answer = (status: number, body: JsonObject) => {
    const server = serverVerdict({ status, body } as Reply<JsonObject>);
    return whyLeftOut({ status, server, object: {} }) ?? server.valid;
  };
  expect(answer(500, { reason: "InternalError" })).toBe(false);
  expect(answer(409, { reason: "AlreadyExists" })).toBe(true);
  expect(answer(503, { reason: "ServiceUnavailable" })).toContain("busy");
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
