import { plant } from "@kubewright/servers";
import { describe, expect, it } from "vitest";
import { checkExpressions } from "../src/expressions/index.js";
import type { Schema } from "../src/schema.js";
import { definition, integer, list, object, rules } from "./definitions.js";
import { DEFINITIONS, isLive, options, ourVerdict, useServer } from "./live.js";

/** 1.34 runs this in a stored expression, and takes it in no new one. */
const LATER = "[1].reverse() == [1]";
const OTHER = "[2].reverse() == [2]";
const BROKEN = "nothing";

const unnamed = (...all: string[]) => all.map((expression) => ({ expression }));
const named = (...all: string[]) => all.map((expression, index) => ({ name: `v${index}`, expression }));

describe.runIf(isLive && options.kubernetesVersion.startsWith("1.34."))("updates of objects that hold CEL", () => {
  const server = useServer();
  let count = 0;

  /** Stores `old`, tries each update on it, and says which of them the server takes. */
  async function compare(collection: string, old: object, updates: object[], name = `o${count++}`) {
    const path = `${collection}/${name}`;
    const namespace = collection.includes("/namespaces/") ? "default" : undefined;
    const kind = { plural: collection.split("/").at(-1) ?? "", namespaced: namespace !== undefined };
    await plant(server.etcdUrl(), kind, name, { ...old, metadata: { name, namespace, uid: name, generation: 1 } });
    // The server's own controllers write to a definition until it is established.
    const settled = collection === DEFINITIONS ? '"type":"Established","status":"True"' : name;
    await server.until(async () => JSON.stringify(await server.send("GET", path).catch(() => null)).includes(settled));
    const taken: boolean[] = [];
    for (const update of updates) {
      const before = await server.send("GET", path);
      const after = { ...update, metadata: before.metadata };
      const { verdict } = await server.dryRun(path, after, "PUT");
      expect(ourVerdict(await checkExpressions(after, { ...options, before })), JSON.stringify(update)).toEqual(
        verdict,
      );
      taken.push(verdict[0] === "valid");
    }
    return taken;
  }

  const admission = (version: string, plural: string, old: object, ...updates: object[]) =>
    compare(`/apis/admissionregistration.k8s.io/${version}/${plural}`, old, updates);
  const matchConstraints = {
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
  };

  it("a validating policy keeps each stored expression in its own role", async () => {
    const stored = {
      matchConditions: named(BROKEN, LATER),
      validations: [{ expression: LATER, messageExpression: `string(${OTHER})` }],
      auditAnnotations: [{ key: "a", valueExpression: `string(${LATER})` }],
    };
    const policy = (change: object) => ({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingAdmissionPolicy",
      spec: { matchConstraints, ...stored, ...change },
    });
    const cases: [object, boolean][] = [
      [{}, true],
      [{ validations: unnamed("true", LATER) }, true],
      [{ validations: unnamed(LATER, BROKEN) }, false],
      [{ validations: unnamed(OTHER) }, false],
      [{ validations: unnamed(`${LATER} `) }, false],
      [{ validations: [{ expression: "true", messageExpression: `string(${LATER})` }] }, false],
      [{ auditAnnotations: [{ key: "a", valueExpression: `string(${OTHER})` }] }, false],
      [{ matchConditions: named(` ${LATER}`) }, true],
      [{ matchConditions: named(BROKEN) }, false],
      [{ paramKind: { apiVersion: "v1", kind: "ConfigMap" } }, false],
      [{ variables: named(LATER) }, true],
    ];
    const taken = await admission(
      "v1",
      "validatingadmissionpolicies",
      policy({}),
      ...cases.map(([one]) => policy(one)),
    );
    expect(taken).toEqual(cases.map(([, isTaken]) => isTaken));

    for (const change of [{ variables: named(OTHER) }, { validations: unnamed(BROKEN) }]) {
      expect(await admission("v1", "validatingadmissionpolicies", policy(change), policy(change))).toEqual([false]);
    }
  });

  it("a mutating policy keeps its apply configurations, but not its JSON patches", async () => {
    const policy = (mutation: object) => ({
      apiVersion: "admissionregistration.k8s.io/v1beta1",
      kind: "MutatingAdmissionPolicy",
      spec: { matchConstraints, reinvocationPolicy: "Never", mutations: [mutation] },
    });
    const applying = (test: string) =>
      policy({ patchType: "ApplyConfiguration", applyConfiguration: { expression: `Object{a: ${test}}` } });
    const patching = policy({ patchType: "JSONPatch", jsonPatch: { expression: `[JSONPatch{value: ${LATER}}]` } });
    const plural = "mutatingadmissionpolicies";
    expect(await admission("v1beta1", plural, applying(LATER), applying(LATER), applying(OTHER))).toEqual([
      true,
      false,
    ]);
    expect(await admission("v1beta1", plural, patching, patching)).toEqual([false]);
  });

  it("webhooks' conditions are compiled again once any of them changes", async () => {
    const hooks = (...conditions: string[][]) => ({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingWebhookConfiguration",
      webhooks: conditions.map((all, index) => ({
        name: `w${index}.example.com`,
        sideEffects: "None",
        admissionReviewVersions: ["v1"],
        clientConfig: { url: "https://127.0.0.1:1" },
        matchConditions: named(...all),
      })),
    });
    const old = hooks([BROKEN], [LATER], []);
    const updates = [old, hooks([BROKEN], [LATER]), hooks([LATER]), hooks([OTHER])];
    expect(await admission("v1", "validatingwebhookconfigurations", old, ...updates)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  const selectors = [LATER, "device.allowMultipleAllocations"].map((expression) => ({ cel: { expression } }));
  const devices = { requests: [{ name: "a", exactly: { deviceClassName: "a", selectors } }] };
  const taint = { key: "a", effect: "NoSchedule", timeAdded: "2030-01-31T12:00:00Z" };

  it.each([
    ["v1", "DeviceClass", "deviceclasses", { selectors }, false],
    ["v1", "ResourceClaim", "resourceclaims/default", { devices }, false],
    ["v1", "ResourceClaimTemplate", "resourceclaimtemplates/default", { spec: { devices } }, false],
    ["v1alpha3", "DeviceTaintRule", "devicetaintrules", { deviceSelector: { selectors }, taint }, true],
  ])("the unchanged selectors of a %s %s", async (version, kind, prefix, spec, areKept) => {
    const [plural, namespace] = prefix.split("/");
    const collection = `/apis/resource.k8s.io/${version}/${namespace ? `namespaces/${namespace}/` : ""}${plural}`;
    const old = { apiVersion: `resource.k8s.io/${version}`, kind, spec };
    expect(await compare(collection, old, [old])).toEqual([areKept]);
  });

  function definitions(kind: string, old: Schema, ...updates: Schema[]) {
    const crd = (spec: Schema) => definition(kind, object({ spec }));
    const stored = { ...crd(old), status: { storedVersions: ["v1"] } };
    return compare(DEFINITIONS, stored, updates.map(crd), stored.metadata.name);
  }

  it("a definition keeps a stored rule wherever it moves", async () => {
    const old = object({}, rules({ rule: LATER, messageExpression: `string(${OTHER})` }));
    const updates = [old, object({ a: { ...integer, ...rules(LATER) } }), object({}, rules(OTHER))];
    expect(await definitions("Later", old, ...updates)).toEqual([true, true, false]);
  });

  it("an unchanged schema is held only to the limit on all its rules", async () => {
    const costly = (maxItems: number) => list(integer, { maxItems, ...rules("self.all(a, self.all(b, a <= b))") });
    const old = costly(2000);
    const updates = [old, { ...old, description: "", nullable: false }, { ...old, description: "a" }];
    expect(await definitions("Costly", old, ...updates)).toEqual([true, true, false]);
    expect(await definitions("Ruinous", costly(20_000), costly(20_000))).toEqual([false]);
  });

  it("prices the list functions that only stored rules may use", async () => {
    const uses = [
      "sort()",
      "sortBy(x, string(x))",
      "distinct()",
      "reverse()",
      "slice(2, 900)",
      "map(x, [x]).flatten(3)",
    ];
    for (const [index, use] of uses.entries()) {
      const rule = `self.${use}.all(y, y > 0)`;
      const sized = (maxItems: number) => list(list(integer, { maxItems: 40, ...rules(rule) }), { maxItems });
      const before = definition("Any", object({ spec: sized(1) }));
      // A list so long that the rule is refused, and the message gives its cost.
      const issues = await checkExpressions(definition("Any", object({ spec: sized(1e6) })), { ...options, before });
      const figure = /cost of ([\d,]+)/.exec(issues.map(({ message }) => message).join())?.[1] ?? "";
      const each = Number(figure.replaceAll(",", "")) / 1e6;
      const most = Math.floor(1e7 / each);
      expect(await definitions(`Priced${index}`, sized(1), sized(most), sized(most + 1)), rule).toEqual([true, false]);
    }
  });
});
