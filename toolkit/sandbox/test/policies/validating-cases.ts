import { expect } from "vitest";
import { deployment } from "../support.js";
import { type Case, conditions, configMap, inside, object, on, pod, rule, validating, variables } from "./support.js";

const A = configMap("a", { mode: "live" });
const BARE = configMap("bare");
const READS_MODE = "object.data.mode == 'live'";
const IGNORE = { failurePolicy: "Ignore" };
const PARAMS = { paramKind: { apiVersion: "v1", kind: "ConfigMap" } };
const paramRef = (ref: object, parameterNotFoundAction = "Deny") => ({ paramRef: { ...ref, parameterNotFoundAction } });
const labelled = (team: string) => configMap("a", {}, { labels: { team } });

/** The policy gives these statuses to `A` and to `BARE`. */
const answers = (statuses: number[], ...policy: [(string | object)[], object?, object?]): Case => ({
  held: (namespace) => validating(namespace, ...policy),
  check: async (server) => expect(await server.statuses(A, BARE)).toEqual(statuses),
});

/** Each search costs 800 thousand, against limits of one million for an expression and ten for a policy. */
const LONG = configMap("long", { text: "a".repeat(9000) });
const SEARCH = "object.data.text.contains(object.data.text)";
const costs = (status: number, validations: (string | object)[], spec = {}): Case => ({
  held: (namespace) => validating(namespace, validations, spec),
  check: async (server) => expect(await server.statuses(LONG)).toEqual([status]),
});

const autoscaler = object("autoscaling/v2", "HorizontalPodAutoscaler", "web", {
  spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } },
});
const inFirstVersion = (matchPolicy: string, status: number): Case => ({
  held: (namespace) =>
    validating(
      namespace,
      [
        "!(object.apiVersion == 'autoscaling/v1' && request.kind.version == 'v1' && request.resource.version == 'v1' && request.requestKind.version == 'v2')",
      ],
      {
        matchConstraints: {
          matchPolicy,
          resourceRules: [rule("horizontalpodautoscalers", "CREATE", { apiVersions: ["v1"] })],
        },
      },
    ),
  check: async (server) => expect(await server.statuses(autoscaler)).toEqual([status]),
});

export const VALIDATING_CASES: Record<string, Case> = {
  "an expression that fails counts as false": answers([201, 422], [READS_MODE]),
  "Ignore excuses a failure": answers([201, 201], [READS_MODE], IGNORE),
  "Ignore does not excuse what is false": answers([422, 422], [READS_MODE, "false"], IGNORE),
  "a reason sets the status": answers([403, 403], [{ expression: "false", reason: "Forbidden" }]),
  "a failure does not take its validation's reason": answers(
    [201, 422],
    [{ expression: READS_MODE, reason: "Forbidden" }],
  ),
  "Audit refuses nothing": answers([201, 201], ["false"], {}, { validationActions: ["Audit"] }),
  "a failing audit annotation refuses, whatever the actions": answers(
    [201, 422],
    ["true"],
    { auditAnnotations: [{ key: "mode", valueExpression: "string(object.data.mode)" }] },
    { validationActions: ["Audit"] },
  ),
  "Warn passes the message on, and that of a failure": {
    held: (namespace) =>
      validating(
        namespace,
        [{ expression: "object.data.mode == 'test'", message: "only tests" }],
        {},
        { validationActions: ["Warn"] },
      ),
    async check({ create }) {
      expect(await create(A)).toMatchObject({ status: 201, warning: expect.stringContaining("only tests") });
      expect(await create(BARE)).toMatchObject({ status: 201, warning: expect.stringContaining("data") });
      expect(await create(configMap("a", { mode: "test" }))).toMatchObject({ status: 201, warning: "" });
    },
  },
  "a computed message comes before the plain one, unless it fails, is blank or has two lines": {
    held: (namespace) =>
      validating(namespace, [{ expression: "false", message: "plain", messageExpression: "string(object.data.mode)" }]),
    async check({ create }) {
      const ends = [];
      for (const one of [A, BARE, configMap("a", { mode: " " }), configMap("a", { mode: "a\nb" })]) {
        ends.push((await create(one)).body.message.split(" ").at(-1));
      }
      expect(ends).toEqual(["live", "plain", "plain", "plain"]);
    },
  },

  "a false condition leaves a request out": answers([422, 201], ["false"], conditions("has(object.data)")),
  "a failing condition refuses": answers([201, 422], ["true"], conditions(READS_MODE)),
  "a false condition outweighs a failing one": answers(
    [422, 201],
    ["false"],
    conditions(READS_MODE, "has(object.data)"),
  ),
  "Ignore leaves out a request whose condition fails": answers([422, 201], ["false"], {
    ...conditions(READS_MODE),
    ...IGNORE,
  }),
  "a failing condition only warns under Warn": answers([201, 201], ["true"], conditions(READS_MODE), {
    validationActions: ["Warn"],
  }),
  "conditions see no namespaceObject": answers([422, 422], ["false"], conditions("dyn(namespaceObject) == null")),
  "a variable is worked out only when it is read": answers(
    [201, 201],
    ["!has(object.data) || variables.twice == 'livelive'"],
    variables({ mode: "object.data.mode", twice: "variables.mode + variables.mode", broken: "1 / 0" }),
  ),
  "a variable's failure can be outweighed": answers(
    [201, 201],
    ["variables.mode == 'live' || true"],
    variables({ mode: "object.data.mode" }),
  ),

  "rules go by resource, name and scope, and exclusions come first": {
    held: (namespace) =>
      validating(namespace, ["false"], {
        matchConstraints: {
          resourceRules: [
            rule("configmaps", "*", { resourceNames: ["a", "b"] }),
            rule("pods", "*", { scope: "Cluster" }),
          ],
          excludeResourceRules: [rule("*", "*", { resourceNames: ["b"] })],
        },
      }),
    check: async ({ statuses }) => expect(await statuses(A, configMap("b"), BARE, pod())).toEqual([422, 201, 201, 201]),
  },
  "a binding narrows its policy": {
    held: (namespace) =>
      validating(namespace, ["false"], {}, { matchResources: { resourceRules: [rule("pods secrets")] } }),
    check: async ({ statuses }) =>
      expect(await statuses(A, pod(), object("v1", "Secret", "a"))).toEqual([201, 422, 201]),
  },
  "a binding of no policy does nothing": {
    held: (namespace) => validating(namespace, ["false"]).slice(1),
    check: async ({ statuses }) => expect(await statuses(A)).toEqual([201]),
  },
  "an object is selected by its old labels or its new": {
    held: (namespace) => [
      inside(namespace, labelled("till")),
      inside(namespace, BARE),
      ...validating(namespace, ["false"], on(rule("configmaps", "UPDATE")), {
        matchResources: { objectSelector: { matchLabels: { team: "till" } } },
      }),
    ],
    async check({ patch }) {
      const relabel = async (target, team: string) => (await patch(target, { metadata: { labels: { team } } })).status;
      expect([await relabel(A, "stock"), await relabel(BARE, "till"), await relabel(BARE, "stock")]).toEqual([
        422, 422, 200,
      ]);
    },
  },
  "a Namespace is selected by its own labels, and is in no namespaceObject": {
    held: (namespace) =>
      validating(
        namespace,
        ["dyn(namespaceObject) != null || request.namespace != 'guarded'"],
        on(rule("namespaces")),
        {
          matchResources: { namespaceSelector: { matchLabels: { guarded: "yes" } } },
        },
      ),
    async check({ send }) {
      const create = (labels: object) =>
        send("POST", "/api/v1/namespaces?dryRun=All", { metadata: { name: "guarded", labels } });
      expect([(await create({ guarded: "yes" })).status, (await create({})).status]).toEqual([422, 201]);
    },
  },
  "another cluster-wide object passes every namespace selector": {
    held: (namespace) =>
      validating(
        namespace,
        ["has(request.namespace)"],
        on(rule("clusterroles", "CREATE", { resourceNames: ["guarded"] })),
      ),
    async check({ send }) {
      const path = "/apis/rbac.authorization.k8s.io/v1/clusterroles?dryRun=All";
      expect((await send("POST", path, { metadata: { name: "guarded" } })).status).toBe(422);
    },
  },
  "Equivalent shows a request in the rule's version": inFirstVersion("Equivalent", 422),
  "Exact leaves other versions out": inFirstVersion("Exact", 201),
  "an update has an oldObject, and a delete has nothing else": {
    held: (namespace) => [
      inside(namespace, A),
      ...validating(
        namespace,
        [
          "request.operation == 'DELETE' ? object != null || oldObject.data.mode != 'live' : object.data.mode == oldObject.data.mode",
        ],
        on(rule("configmaps", "UPDATE DELETE")),
      ),
    ],
    async check({ patch, remove }) {
      const replies = [patch(A, { data: { more: "" } }), patch(A, { data: { mode: "test" } }), remove(A), remove(BARE)];
      expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 422, 422, 404]);
    },
  },
  "a subresource must be named, and the scale is a Scale": {
    held: (namespace) => [
      inside(namespace, deployment()),
      ...validating(`${namespace}.whole`, ["false"], on(rule("deployments", "UPDATE"))),
      ...validating(
        namespace,
        [
          "object.kind == 'Scale' && request.kind.kind == 'Scale' && request.subResource == 'scale' && object.spec.replicas <= oldObject.spec.replicas + 1",
        ],
        on(rule("*/scale", "UPDATE")),
      ),
    ],
    async check({ patch }) {
      const scale = async (replicas: number) => (await patch(deployment(), { spec: { replicas } }, "/scale")).status;
      expect([await scale(2), await scale(3)]).toEqual([200, 422]);
      expect((await patch(deployment(), { status: { replicas: 1 } }, "/status")).status).toBe(200);
    },
  },

  "parameters are found by name, in the object's namespace": {
    held: (namespace) => [
      inside(namespace, configMap("limits", { name: "a" })),
      ...validating(namespace, ["object.metadata.name == params.data.name"], PARAMS, paramRef({ name: "limits" })),
    ],
    check: async ({ statuses }) => expect(await statuses(A, BARE)).toEqual([201, 422]),
  },
  "every selected parameter must allow the request": {
    held: (namespace) => [
      ...["a", "b"].map((name) => inside(namespace, configMap(`not-${name}`, { name }, { labels: { is: "ban" } }))),
      ...validating(
        namespace,
        ["object.metadata.name != params.data.name"],
        PARAMS,
        paramRef({ namespace, selector: { matchLabels: { is: "ban" } } }),
      ),
    ],
    check: async ({ statuses }) => expect(await statuses(A, configMap("b"), BARE)).toEqual([422, 422, 201]),
  },
  "missing parameters refuse, whatever the actions": answers([422, 422], ["true"], PARAMS, {
    ...paramRef({ name: "absent" }),
    validationActions: ["Warn"],
  }),
  "Ignore excuses missing parameters": answers(
    [201, 201],
    ["false"],
    { ...PARAMS, ...IGNORE },
    paramRef({ name: "absent" }),
  ),
  "Allow passes over a policy whose parameters are missing": answers(
    [201, 201],
    ["false"],
    PARAMS,
    paramRef({ name: "absent" }, "Allow"),
  ),
  "a binding that names no parameters gives null": answers([201, 422], ["params == null && has(object.data)"], PARAMS),
  "a cluster-wide parameter takes no namespace": answers(
    [422, 422],
    ["true"],
    { paramKind: { apiVersion: "v1", kind: "Namespace" } },
    paramRef({ name: "default", namespace: "default" }),
  ),
  "parameters of an unknown kind refuse even what the binding leaves out": {
    held: (namespace) =>
      validating(
        namespace,
        ["true"],
        {
          paramKind: { apiVersion: "example.com/v1", kind: "Absent" },
          ...on(rule("configmaps", "CREATE", { resourceNames: ["unserved"] })),
        },
        { ...paramRef({ name: "a" }, "Allow"), matchResources: { resourceRules: [rule("pods")] } },
      ),
    check: async ({ statuses }) => expect(await statuses(configMap("unserved"))).toEqual([422]),
  },

  "an expression may cost a million": costs(201, [SEARCH]),
  "an expression may not cost more": costs(422, [`${SEARCH} && ${SEARCH}`]),
  "validations may cost ten million together": costs(201, Array(12).fill(SEARCH)),
  "validations may not cost more": costs(422, Array(13).fill(SEARCH)),
  "a variable is paid for once": costs(201, Array(13).fill("variables.found"), variables({ found: SEARCH })),
  "conditions may cost two and a half million together": costs(201, ["true"], conditions(...Array(3).fill(SEARCH))),
  "conditions may not cost more": costs(422, ["true"], conditions(...Array(4).fill(SEARCH))),
  "conditions are all paid for, even after a false one": costs(
    422,
    ["true"],
    conditions("false", ...Array(4).fill(SEARCH)),
  ),
  "messages are paid for out of what the validations leave, even those that pass": costs(
    422,
    Array(7).fill({ expression: SEARCH, messageExpression: `string(${SEARCH})` }),
  ),
};
