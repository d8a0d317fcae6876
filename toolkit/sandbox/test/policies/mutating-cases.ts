import { expect } from "vitest";
import { deployment } from "../support.js";
import {
  type Case,
  conditions,
  configMap,
  inside,
  mutating,
  object,
  on,
  pod,
  rule,
  validating,
  variables,
} from "./support.js";

const A = configMap("a", { mode: "live" });
const IGNORE = { failurePolicy: "Ignore" };
const data = (entries: string) => `Object{data: {${entries}}}`;
const spec = (fields: string) => `Object{spec: Object.spec{${fields}}}`;
const patch = (...operations: string[]) => `[${operations.map((one) => `JSONPatch{${one}}`).join(", ")}]`;
const GROWS = data("'mode': object.data.mode + '!'");
const SIDECAR = spec("containers: [Object.spec.containers{name: 'proxy', image: 'proxy'}]");

/** The mutations leave `A` with these data. */
const gives = (expected: object, expressions: string[], more = {}): Case => ({
  held: (namespace) => mutating(namespace, expressions, more),
  check: async ({ create }) => expect((await create(A)).body.data).toEqual(expected),
});

const refuses = (status: number, target: object, expressions: string[], more = {}): Case => ({
  held: (namespace) => mutating(namespace, expressions, more),
  check: async ({ statuses }) => expect(await statuses(target)).toEqual([status]),
});

const givesPod = (expected: object, expressions: string[], more = {}, target = pod()): Case => ({
  held: (namespace) => mutating(namespace, expressions, more),
  check: async ({ create }) => expect((await create(target)).body).toMatchObject(expected),
});

const token = { volumeMounts: [{ mountPath: "/var/run/secrets/kubernetes.io/serviceaccount" }] };

export const MUTATING_CASES: Record<string, Case> = {
  "an apply configuration merges a map": gives({ mode: "live", size: "2" }, [data("'size': string(1 + 1)")]),
  "a Job that is given a label does not get those generated for its template": {
    held: (namespace) =>
      mutating(namespace, ["Object{metadata: Object.metadata{labels: {'seen': 'yes'}}}"], on(rule("jobs"))),
    async check({ create }) {
      const template = { metadata: { labels: { app: "a" } }, spec: { ...pod().spec, restartPolicy: "Never" } };
      const { body } = await create(object("batch/v1", "Job", "once", { spec: { template } }));
      expect(body.metadata.labels).toEqual({ app: "a", seen: "yes" });
    },
  },
  "an optional field is left out when empty": gives({ mode: "live" }, ["Object{?data: object.?absent}"]),
  "each mutation and its variables see the one before": gives(
    { mode: "live!!" },
    Array(2).fill(data("'mode': variables.mode + '!'")),
    variables({ mode: "object.data.mode" }),
  ),
  "IfNeeded runs a policy that changed the object once more": gives({ mode: "live!!" }, [GROWS], {
    reinvocationPolicy: "IfNeeded",
  }),
  "conditions are asked again before a second run": gives({ mode: "live!" }, [GROWS], {
    reinvocationPolicy: "IfNeeded",
    ...conditions("object.data.mode == 'live'"),
  }),
  "Ignore drops the mutation that fails, and keeps the others": gives(
    { mode: "live!!" },
    [GROWS, data("'size': object.data.absent"), GROWS],
    IGNORE,
  ),
  "a failing expression refuses": refuses(403, A, [data("'size': object.data.absent")]),
  "a failing condition refuses a mutation": refuses(403, A, [GROWS], conditions("object.data.absent == ''")),
  "a field that the kind lacks refuses": refuses(403, A, [spec("replicas: 1")]),
  "a value of the wrong type refuses": refuses(403, A, [data("'size': 2")]),
  "an initialiser must be named after its place": refuses(403, pod(), ["Object{spec: Object.status{hostname: 'a'}}"]),
  "an atomic list cannot be applied": refuses(403, pod(), [
    spec("tolerations: [Object.spec.tolerations{operator: 'Exists'}]"),
  ]),
  "what a mutation makes is validated": refuses(422, A, [data("'not a key': ''")]),
  "a new container comes last, with defaults, and with a token from the second pass": givesPod(
    {
      spec: {
        containers: [
          { name: "web", ...token },
          { name: "proxy", imagePullPolicy: "Always", ...token },
        ],
      },
    },
    [SIDECAR],
  ),
  "a quantity is put in its usual form": givesPod(
    { spec: { containers: [{ resources: { limits: { cpu: "500m" }, requests: { cpu: "500m" } } }] } },
    [
      spec(
        "containers: [Object.spec.containers{name: 'web', resources: Object.spec.containers.resources{limits: {'cpu': '0.5'}}}]",
      ),
    ],
  ),
  "a mutation sees no generated name and no uid yet": givesPod(
    { metadata: { labels: { named: "false", asked: "false", uid: "false" } } },
    [
      "Object{metadata: Object.metadata{labels: {'named': string(has(object.metadata.name)), 'asked': string(has(request.name)), 'uid': string(has(object.metadata.uid))}}}",
    ],
    {},
    pod({}, { name: undefined, generateName: "web-" }),
  ),
  "a mutation sees a status that a create then drops": givesPod(
    { metadata: { labels: { phase: "Failed" } }, status: { phase: "Pending" } },
    ["Object{metadata: Object.metadata{labels: {'phase': object.status.phase}}}"],
    {},
    { ...pod(), status: { phase: "Failed" } },
  ),
  "a mutation may rename a new object": givesPod({ metadata: { name: "renamed" } }, [
    "Object{metadata: Object.metadata{name: 'renamed'}}",
  ]),

  "a JSON patch adds, copies, moves and removes": gives({ "a.b": "1", moved: "live" }, [
    patch(
      "op: 'add', path: '/data/a.b', value: '1'",
      "op: 'copy', from: '/data/mode', path: '/data/copy'",
      "op: 'move', from: '/data/copy', path: '/data/moved'",
      "op: 'remove', path: '/data/mode'",
    ),
  ]),
  "a failed test drops its whole patch, and is no failure": gives({ mode: "live" }, [
    patch("op: 'add', path: '/data/a', value: ''", "op: 'test', path: '/data/mode', value: 'test'"),
  ]),
  "a key can be escaped": givesPod({ metadata: { labels: { "example.com/a": "b" } } }, [
    patch(
      "op: 'add', path: '/metadata/labels', value: {}",
      "op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey('example.com/a'), value: 'b'",
    ),
  ]),
  "a patch can reach into the structs that every object has": givesPod(
    { spec: { securityContext: { runAsUser: 7 }, containers: [{ resources: { limits: { cpu: "1" } } }] } },
    [
      patch(
        "op: 'add', path: '/spec/securityContext/runAsUser', value: 7",
        "op: 'add', path: '/spec/containers/0/resources/limits', value: {'cpu': '1'}",
      ),
    ],
  ),
  "a patch below what is absent refuses": refuses(403, A, [patch("op: 'add', path: '/metadata/labels/a', value: 'b'")]),
  "a patch that removes what is absent refuses": refuses(403, A, [patch("op: 'remove', path: '/data/absent'")]),
  "a patch that adds an unknown field is not excused by Ignore": refuses(
    500,
    A,
    [patch("op: 'add', path: '/size', value: 1")],
    IGNORE,
  ),

  "a mutation takes parameters and the namespace": {
    held: (namespace) => [
      inside(namespace, configMap("defaults", { size: "3" })),
      ...mutating(
        namespace,
        [data("'size': string(params.data.size), 'in': namespaceObject.metadata.name")],
        { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
        { paramRef: { name: "defaults", parameterNotFoundAction: "Deny" } },
      ),
    ],
    check: async ({ create, namespace }) =>
      expect((await create(A)).body.data).toEqual({ mode: "live", size: "3", in: namespace }),
  },
  "missing parameters refuse a mutation": {
    held: (namespace) =>
      mutating(
        namespace,
        [GROWS],
        { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
        { paramRef: { name: "absent", parameterNotFoundAction: "Deny" } },
      ),
    check: async ({ statuses }) => expect(await statuses(A)).toEqual([403]),
  },
  "an update is mutated, and validating policies see the result": {
    held: (namespace) => [
      inside(namespace, A),
      ...mutating(namespace, [data("'was': oldObject.data.mode")], on(rule("configmaps", "UPDATE"))),
      ...validating(namespace, ["has(object.data.was)"], on(rule("configmaps", "UPDATE"))),
    ],
    check: async ({ patch }) =>
      expect((await patch(A, { data: { mode: "test" } })).body.data).toEqual({ mode: "test", was: "live" }),
  },
  "a write to the scale is mutated as a Scale": {
    held: (namespace) => [
      inside(namespace, deployment()),
      ...mutating(
        namespace,
        [patch("op: 'replace', path: '/spec/replicas', value: object.spec.replicas * 2")],
        on(rule("deployments/scale", "UPDATE")),
      ),
    ],
    check: async ({ patch }) =>
      expect((await patch(deployment(), { spec: { replicas: 2 } }, "/scale")).body.spec).toEqual({ replicas: 4 }),
  },
  "a Secret's stringData has become data by then": {
    held: (namespace) => mutating(namespace, [data("'copy': object.data.key")], on(rule("secrets"))),
    async check({ create }) {
      const { body } = await create(object("v1", "Secret", "a", { stringData: { key: "abc" } }));
      expect(body.data).toEqual({ key: "YWJj", copy: "YWJj" });
    },
  },
};
