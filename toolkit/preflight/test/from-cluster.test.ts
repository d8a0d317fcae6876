import { type Cluster, connect } from "@kubewright/client";
import { parseManifests, toYaml } from "@kubewright/manifests";
import {
  type ApiServer,
  canRunLive,
  type Gateway,
  kubectl,
  kubernetesPrograms,
  startApiServer,
  startGateway,
} from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { preflight, snapshot } from "../src/index.js";
import { configMap, inNamespace, object, secret, service, template } from "./links/support.js";

const PASSWORD = "correct-horse-battery";
const ENCODED = Buffer.from(PASSWORD).toString("base64");
const RBAC = "rbac.authorization.k8s.io/v1";
const ADMISSION = "admissionregistration.k8s.io/v1";

const deployment = (name, container = {}, podSpec = {}, labels = { app: name }) =>
  object("apps/v1", "Deployment", name, {
    spec: { selector: { matchLabels: labels }, template: template(podSpec, container, labels) },
  });
const reading = (name, sort, target, key) =>
  deployment(name, { env: [{ name: "A", valueFrom: { [`${sort}KeyRef`]: { name: target, key } } }] });
const widget = (name, size) => object("example.com/v1", "Widget", name, { spec: { size } });
const nodePort = (name) => service({ type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] }, name);
const role = (name, namespace, rules) =>
  [
    object(RBAC, "Role", name, { rules: rules.map((rule) => ({ apiGroups: [""], ...rule })) }),
    object(RBAC, "RoleBinding", name, {
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name },
      subjects: [{ kind: "User", name }],
    }),
  ].map((one) => inNamespace(namespace, one));

const definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", {
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: "object",
            properties: { spec: { type: "object", properties: { size: { type: "integer", maximum: 3 } } } },
          },
        },
      },
    ],
  },
});
const policy = [
  object(ADMISSION, "ValidatingAdmissionPolicy", "names", {
    spec: {
      paramKind: { apiVersion: "v1", kind: "ConfigMap" },
      matchConstraints: {
        resourceRules: [{ apiGroups: ["apps"], apiVersions: ["*"], operations: ["*"], resources: ["deployments"] }],
      },
      validations: [{ expression: "object.metadata.name != params.data.banned" }],
    },
  }),
  object(ADMISSION, "ValidatingAdmissionPolicyBinding", "names", {
    spec: {
      policyName: "names",
      validationActions: ["Deny"],
      paramRef: { name: "rules", namespace: "platform", parameterNotFoundAction: "Deny" },
    },
  }),
];
const small = { resources: { requests: { cpu: "1" } } };

/** Each input, with the codes of its errors. */
const CASES = [
  [reading("fine", "secret", "db", "password"), []],
  [reading("no-key", "secret", "db", "pasword"), ["links/missing-key"]],
  [reading("no-secret", "secret", "dbb", "password"), ["links/missing-object"]],
  [reading("no-map", "configMap", "setings", "mode"), ["links/missing-object"]],
  [reading("odd-name", "configMap", "*", "mode"), ["object/rule", "links/missing-object"]],
  [deployment("no-account", {}, { serviceAccountName: "nobody" }), ["admission/service-account"]],
  [deployment("has-account", {}, { serviceAccountName: "runner" }), []],
  [deployment("no-class", {}, { priorityClassName: "high" }), ["admission/priority"]],
  [deployment("host", {}, { hostPID: true }), ["admission/pod-security"]],
  [deployment("forbidden-name"), ["admission/validating-admission-policy"]],
  [deployment("old", {}, {}, { app: "renamed" }), ["update/rule"]],
  [configMap("settings", { data: { mode: "slow" } }), ["apply/conflict"]],
  [secret("db", { stringData: { password: PASSWORD } }), []],
  [nodePort("second"), ["links/node-port-taken"]],
  [inNamespace("nowhere", configMap("lost")), ["admission/namespace-lifecycle"]],
  [widget("big", 4), ["object/rule"]],
  [object("example.com/v1", "Gadget", "one"), ["deploy/kind-not-served"]],
] as const;
const inputs = CASES.map(([input]) => input);

const errorsIn = ({ results }) =>
  results.map(({ issues }) => issues.filter(({ severity }) => severity === "error").map(({ code }) => code));
const saved = (objects) => [...parseManifests(toYaml(objects))].map((entry) => entry.object);

describe.runIf(await canRunLive(kubernetesPrograms()))("with a real cluster", () => {
  let server: ApiServer;
  let gateway: Gateway;
  let owner: Cluster;
  let admin: Cluster;
  let narrow: Cluster;

  beforeAll(async () => {
    server = await startApiServer();
    const labels = { "pod-security.kubernetes.io/enforce": "baseline" };
    const copies = { labels: { hint: PASSWORD }, annotations: { "example.com/copy": `was ${ENCODED}` } };
    const access = { token: server.token, certificateAuthority: server.ca, onWarning() {} };
    owner = await connect({ ...access, server: server.url });
    await owner.applyAll([
      object("v1", "Namespace", "shop", { metadata: { labels } }),
      object("v1", "Namespace", "platform"),
      object("v1", "Namespace", "metered"),
      definition,
      inNamespace("shop", deployment("old")),
      inNamespace("metered", deployment("web", small)),
      inNamespace("metered", object("v1", "ResourceQuota", "cpu", { spec: { hard: { "requests.cpu": "1" } } })),
      inNamespace("platform", configMap("rules", { data: { banned: "forbidden-name" } })),
      inNamespace("platform", nodePort("first")),
      ...policy,
      ...role("dev", "shop", [
        { resources: ["configmaps"], verbs: ["list"] },
        { resources: ["secrets"], resourceNames: ["db"], verbs: ["get"] },
      ]),
      ...role("dev", "metered", [{ resources: ["resourcequotas", "limitranges"], verbs: ["list"] }]),
    ]);
    await kubectl(server, "-n shop apply", [
      secret("db", { stringData: { password: PASSWORD }, metadata: copies }),
      secret("sealed", { data: { password: ENCODED }, immutable: true }),
      secret("sh.helm.release.v1.shop.v1", { type: "helm.sh/release.v1", data: { release: ENCODED } }),
      configMap("shop.v1", { metadata: { labels: { owner: "helm", status: "deployed" } }, data: { release: ENCODED } }),
      object("v1", "ServiceAccount", "runner"),
    ]);
    await owner.create(configMap("settings", { data: { mode: "fast" } }), { namespace: "shop", fieldManager: "other" });
    const quota = await owner.get(await owner.resource("v1", "ResourceQuota"), "cpu", { namespace: "metered" });
    const used = { "requests.cpu": "1" };
    await owner.replace({ ...quota, status: { hard: used, used } }, { subresource: "status" });
    await owner.wait(definition);

    gateway = await startGateway(server);
    const watched = { ...access, server: gateway.url, namespace: "shop" };
    admin = await connect(watched);
    narrow = await connect({ ...watched, impersonate: { user: "dev" } });
  }, 240_000);
  afterAll(async () => {
    for (const cluster of [owner, admin, narrow]) cluster?.close();
    gateway?.stop();
    await server.stop();
  });

  it("judges a deploy by what the cluster holds, and a snapshot gives the same report", async () => {
    const live = await preflight(inputs, { fromCluster: admin });
    expect(errorsIn(live)).toEqual(CASES.map(([, codes]) => codes));
    expect(live.results[3]?.issues[0]?.message).toContain('did you mean "settings"?');
    expect(live.unchecked).toEqual([]);
    for (const scope of [{ objects: inputs }, { allNamespaces: true }]) {
      const offline = await preflight(inputs, { existing: saved(await snapshot(admin, scope)) });
      expect(offline.results).toEqual(live.results);
    }
  });

  it("takes nothing for absent that a snapshot leaves out", async () => {
    const existing = saved(await snapshot(admin));
    const elsewhere = inNamespace("platform", reading("web", "configMap", "rules", "banned"));
    const report = await preflight([elsewhere, reading("web", "configMap", "rules", "banned")], { existing });
    expect(errorsIn(report)).toEqual([[], ["links/missing-object"]]);
    expect(report.unchecked).toContainEqual(expect.stringMatching(/^not in the snapshot in namespace "platform": /));
  });

  it("names what a user may not read, and makes an error only of an absence that it saw", async () => {
    const live = await preflight(inputs, { fromCluster: narrow });
    const refused = inputs.filter((_, index) => live.results[index]?.status === "invalid");
    expect(refused.map(({ metadata }) => metadata.name)).toEqual(["no-key", "no-map", "odd-name", "settings", "one"]);
    const said = live.unchecked.join("\n");
    expect(said).toMatch(/^not allowed to read in namespace "shop": .*Secret "dbb"/m);
    expect(said).toMatch(/^not allowed to read in namespace "shop": .*ServiceAccount "nobody"/m);
    expect(said).toMatch(/^not allowed to read: .*ValidatingAdmissionPolicy objects.*the definition of "Widget/m);
    expect(said).toMatch(/^not allowed to read across all namespaces: Service objects$/m);
    expect(await preflight(inputs, { existing: saved(await snapshot(narrow, { objects: inputs })) })).toEqual(live);
  });

  it("does not count a workload against a quota twice, even if it cannot be read", async () => {
    const errorsOf = async (fromCluster, name) =>
      errorsIn(await preflight([deployment(name, small)], { fromCluster, namespace: "metered" })).flat();
    expect(await errorsOf(admin, "another")).toEqual(["admission/resource-quota"]);
    expect(await errorsOf(narrow, "web")).toEqual([]);
  });

  it("saves no Secret value, and says where that leaves a doubt", async () => {
    const objects = await snapshot(admin, { allNamespaces: true });
    const text = JSON.stringify(objects);
    for (const value of [PASSWORD, ENCODED]) expect(text).not.toContain(value);
    expect(objects.filter(({ kind }) => kind === "Secret")).toMatchObject([
      { metadata: { name: "db" }, data: { password: "" } },
      { metadata: { name: "sealed" } },
    ]);
    const sealed = secret("sealed", { data: { password: ENCODED }, immutable: true });
    const report = await preflight([sealed], { existing: objects });
    expect(report.results).toEqual([{ status: "valid", issues: [] }]);
    expect(report.unchecked).toEqual([expect.stringMatching(/values of Secret "shop\/sealed" .* immutable/)]);
    expect(errorsIn(await preflight([{ ...sealed, type: "example.com/other" }], { existing: objects }))).toEqual([
      ["update/rule"],
    ]);
  });

  it("saves Secrets so that applying them by mistake blanks none", async () => {
    const db = (await snapshot(admin)).filter(({ kind, metadata }) => kind === "Secret" && metadata.name === "db");
    await expect(kubectl(server, "replace", db)).rejects.toThrow(/Conflict/);
    await expect(owner.applyAll(db, { force: true })).rejects.toThrow();
    expect(await owner.get(db[0])).toMatchObject({ data: { password: ENCODED } });
  });

  it("has sent nothing but gets and lists", () => {
    expect(gateway.requests).toContainEqual(expect.stringContaining("GET /api/v1/namespaces/shop/secrets"));
    expect(gateway.writes()).toEqual([]);
    expect(gateway.requests.filter((line) => line.includes("watch="))).toEqual([]);
  });
});
