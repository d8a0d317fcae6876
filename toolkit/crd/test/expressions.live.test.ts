import { CustomResourceDefinition } from "@kubewright/apiextensions-v1";
import { describe, expect, it } from "vitest";
import { checkExpressions } from "../src/expressions/index.js";
import type { Schema } from "../src/schema.js";
import { anyJson, definition, integer, intOrString, list, map, object, rules, set, text } from "./definitions.js";
import { DEFINITIONS, isLive, options, ourVerdict, useServer } from "./live.js";

const unnamed = (...all: string[]) => all.map((expression) => ({ expression }));
const named = (...all: string[]) => all.map((expression, index) => ({ name: `v${index}`, expression }));
const matchConstraints = {
  resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
};

const CONDITIONS = [
  "object.spec.replicas <= 5 && oldObject == null",
  "object.spec.paused",
  "object.?spec.paused.orValue(false)",
  "object.spec.paused.orValue(false)",
  "!object.spec.paused || object.a && object.b",
  "object.spec.containers.all(c, has(c.image) && c.image.startsWith('registry.example.com/'))",
  "object.metadata.labels['a'] in ['b', 'c']",
  "['a', object.kind].size() == 2",
  "params.limit > 1",
  "variables.v0 == 1",
  "request.userInfo.groups.exists(g, g == 'a') && request.userInfo.extra['a'][0] == request.name",
  "request.operation == 'CREATE' && request.dryRun && request.resource.resource == request.kind.kind",
  "request.uid == ''",
  "request.options.a == request.namespace",
  "namespaceObject.metadata.labels.a == namespaceObject.metadata.UID && namespaceObject.status.phase == ''",
  "namespaceObject.metadata.uid == ''",
  "namespaceObject != null && has(namespaceObject.spec.finalizers)",
  "authorizer.group('').resource('pods').namespace('a').check('get').allowed()",
  "authorizer.requestResource.check('get').errored() || authorizer.serviceAccount('a', 'b').path('/').check('get').allowed()",
  "authorizer.check('get').allowed()",
  "quantity(object.a).isLessThan(quantity('1')) && object.b.isLessThan(object.c)",
  "jsonpatch.escapeKey('a') == 'a'",
  "cel.bind(a, true, a)",
  "  true\n",
  "true &&",
];

const TEXTS = [
  "'a' + object.kind",
  "object.kind",
  "string(object.kind)",
  "null",
  "1",
  "authorizer.path('').check('').reason()",
];

describe.runIf(isLive)("expressions in built-in objects, compared with the API server", () => {
  const server = useServer();

  async function compare(path: string, resource: object): Promise<void> {
    const { verdict } = await server.dryRun(path, resource);
    const issues = path === DEFINITIONS ? CustomResourceDefinition.validate(resource, options).issues : [];
    expect(ourVerdict([...issues, ...(await checkExpressions(resource, { ...options, issues }))])).toEqual(verdict);
  }

  function compareKind(apiVersion: string, kind: string, plural: string, fields: object): Promise<void> {
    return compare(`/apis/${apiVersion}/${plural}`, { apiVersion, kind, metadata: { name: "a" }, ...fields });
  }

  it("webhooks", () => {
    const webhook = { name: "a.example.com", sideEffects: "None", admissionReviewVersions: ["v1"] };
    const webhooks = [
      { ...webhook, clientConfig: { url: "https://127.0.0.1:1" }, matchConditions: named(...CONDITIONS) },
    ];
    return compareKind(
      "admissionregistration.k8s.io/v1",
      "MutatingWebhookConfiguration",
      "mutatingwebhookconfigurations",
      { webhooks },
    );
  });

  it.each([undefined, { apiVersion: "v1", kind: "ConfigMap" }])(
    "validating policies with paramKind %o",
    (paramKind) => {
      const variables = [
        "1",
        "variables.v0 + 1",
        "variables.v3",
        "object.a",
        "[1]",
        "request.userInfo",
        "nothing",
        "[]",
        "object.a.map(x, x.b == 1)",
      ];
      const uses = [
        "variables.v0 == 'a'",
        "variables.v3",
        "variables.v4[0] == 'a'",
        "variables.v5.any == 1",
        "variables.v6 == 1",
        "variables.v7[0] == 1",
        "variables.v8[0]",
        "variables.other",
      ];
      const spec = {
        paramKind,
        matchConstraints,
        matchConditions: named(...CONDITIONS),
        variables: named(...variables),
        validations: [
          ...unnamed(...CONDITIONS, ...uses),
          ...TEXTS.map((messageExpression) => ({ expression: "true", messageExpression })),
        ],
        auditAnnotations: TEXTS.map((valueExpression, index) => ({ key: `k${index}`, valueExpression })),
      };
      return compareKind(
        "admissionregistration.k8s.io/v1",
        "ValidatingAdmissionPolicy",
        "validatingadmissionpolicies",
        { spec },
      );
    },
  );

  it("mutating policies", () => {
    const objects = [
      "Object{spec: Object.spec{replicas: variables.v0, containers: [Object.spec.containers{name: 'a'}]}}",
      "Object{?metadata: object.?metadata}",
      "true ? Object{} : Object{}",
      "Object.spec{}",
      "object",
      "Thing{}",
      "Object{a: [Object.a{}, Object.b{}]}",
    ];
    const patches = [
      "[JSONPatch{op: 'add', path: '/a/' + jsonpatch.escapeKey('b/c'), value: Object.spec{}}]",
      "object.a.map(x, JSONPatch{from: x})",
      "true ? [] : [JSONPatch{}]",
      "[]",
      "JSONPatch{}",
      "[JSONPatch{other: 1}]",
      "[JSONPatch{op: 1}]",
    ];
    const mutations = [
      ...objects.map((expression) => ({ patchType: "ApplyConfiguration", applyConfiguration: { expression } })),
      ...patches.map((expression) => ({ patchType: "JSONPatch", jsonPatch: { expression } })),
    ];
    const spec = { matchConstraints, reinvocationPolicy: "Never", variables: named("1", "Object{}"), mutations };
    return compareKind("admissionregistration.k8s.io/v1beta1", "MutatingAdmissionPolicy", "mutatingadmissionpolicies", {
      spec,
    });
  });

  it("device selectors", async () => {
    const selectors = [
      "device.driver == 'a' && device.attributes['a'].cores > 1",
      "device.attributes['a'].healthy",
      "device.attributes['a'].?healthy.orValue(true)",
      "cel.bind(gpu, device.attributes['a'], gpu.version.isGreaterThan(semver('1.0.0')))",
      "device.capacity['a'].memory.compareTo(quantity('1Gi')) >= 0",
      "device.capacity['a'].memory > 1",
      "device.attributes['a'].b.c",
      "device.driver",
      "device.model == 'a'",
      "device.attributes.all(a, device.attributes[a].all(b, b != ''))",
      "device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, device.attributes.all(d, true))))",
    ].map((expression) => ({ cel: { expression } }));
    const exactly = { deviceClassName: "a", selectors };
    const devices = {
      requests: [
        { name: "a", exactly },
        { name: "b", firstAvailable: [{ name: "c", ...exactly }] },
      ],
    };
    await compareKind("resource.k8s.io/v1", "DeviceClass", "deviceclasses", { spec: { selectors } });
    await compareKind("resource.k8s.io/v1", "ResourceClaim", "namespaces/default/resourceclaims", {
      spec: { devices },
    });
    await compareKind("resource.k8s.io/v1", "ResourceClaimTemplate", "namespaces/default/resourceclaimtemplates", {
      spec: { spec: { devices } },
    });
  });

  const positive = { ...integer, ...rules("self > 0") };
  const embedded = { ...anyJson, "x-kubernetes-embedded-resource": true };

  it.each<Schema>([
    { ...anyJson, ...rules("true") },
    { ...intOrString, ...rules({ rule: "true", messageExpression: "self" }, { rule: "1", messageExpression: "1" }) },
    { ...integer, ...rules({ rule: "true", optionalOldSelf: false }, { rule: "oldSelf > 1", optionalOldSelf: true }) },
    list(object({ a: { ...integer, ...rules("self == oldSelf") } }), { maxItems: 2 }),
    map({ ...integer, ...rules("self == oldSelf") }),
    list({ ...text, ...rules("self.matches('^a+$')") }),
    object({ a: integer }, rules({ rule: "true", messageExpression: "'a is ' + string(self.a)" })),
    object({}, { ...embedded, ...rules("self.metadata.name == self.kind", "has(self.spec)") }),
    { ...text, pattern: "(?<=a)b" },
    { ...text, pattern: "(?P<a>\\pL)\\z" },
    { ...text, pattern: "(?P<a>x)(?P<a>y)" },
    { ...text, pattern: "\\p{Letter}", ...rules("self.matches(r'\\p{ASCII}')") },
    { ...integer, default: "a" },
    { ...text, format: "date", default: "2030-02-30" },
    { ...text, format: "hostname", default: "a b" },
    { ...positive, default: 0 },
    { ...integer, format: "date", default: 1 },
    { ...integer, format: "int32", default: 1 },
    { ...integer, format: "int64", default: 1 },
    { type: "object", format: "date", default: "2030-01-31" },
    { "x-kubernetes-int-or-string": true, default: true },
    { ...integer, default: 1, ...rules("self != oldSelf") },
    { ...integer, default: 1, ...rules({ rule: "oldSelf.hasValue()", optionalOldSelf: true }) },
    { ...integer, default: 1, ...rules("nothing") },
    { ...text, default: "a", not: { pattern: "a" } },
    object({ a: positive }, { default: { a: 0 } }),
    object({ a: integer }, { default: { a: null } }),
    object({ a: integer }, { default: { b: 1 } }),
    object({ a: { ...integer, default: 1 } }, { required: ["a"], default: {} }),
    object({}, { ...embedded, default: { kind: "a b" } }),
    list(integer, { default: [1, "a"] }),
    set(integer, { default: [1, 1] }),
    map({ ...integer, default: "a" }),
  ])("a definition with the schema %j", (spec) => compare(DEFINITIONS, definition("Thing", object({ spec }))));

  it("reports a bad default once when versions differ only in an empty description", () => {
    const schema = object({ size: { ...integer, default: "a" } });
    const crd = definition("Thing", schema);
    const [second] = definition("Thing", { ...schema, description: "" }, { name: "v2", storage: false }).spec.versions;
    return compare(DEFINITIONS, { ...crd, spec: { ...crd.spec, versions: [...crd.spec.versions, second] } });
  });

  it("names each version when their schemas differ", () => {
    const crd = definition("Thing", object({}, rules("self.a")));
    const second = {
      name: "v2",
      served: true,
      storage: false,
      schema: { openAPIV3Schema: object({}, rules("self.b")) },
    };
    return compare(DEFINITIONS, { ...crd, spec: { ...crd.spec, versions: [...crd.spec.versions, second] } });
  });
});
