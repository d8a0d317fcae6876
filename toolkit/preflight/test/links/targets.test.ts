import { UNKNOWN } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { checkLinks } from "../../src/links/check-links.js";
import {
  configMap,
  deployOf,
  heads,
  inNamespace,
  lines,
  object,
  secret,
  service,
  severities,
  template,
  workload,
} from "./support.js";

const selector = { matchLabels: { app: "web" } };
const backend = service({ ports: [{ name: "http", port: 80 }] });
const budget = (spec, name = "web") =>
  object("policy/v1", "PodDisruptionBudget", name, { spec: { selector, ...spec } });
const autoscaler = (target, maxReplicas = 5) =>
  object("autoscaling/v2", "HorizontalPodAutoscaler", "web", {
    spec: { maxReplicas, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web", ...target } },
  });
const ingress = (name, port, more) =>
  object("networking.k8s.io/v1", "Ingress", "web", {
    spec: { rules: [{ http: { paths: [{ backend: { service: { name, port } } }] } }], ...more },
  });
const GATEWAY = "gateway.networking.k8s.io/v1";
const gateway = object(GATEWAY, "Gateway", "edge", { spec: { listeners: [{ name: "https", port: 443 }] } });
const route = (parent, reference) =>
  object(GATEWAY, "HTTPRoute", "web", {
    spec: {
      parentRefs: [{ name: "edge", ...parent }],
      rules: [{ backendRefs: [{ name: "web", port: 80, ...reference }] }],
    },
  });
const RBAC = "rbac.authorization.k8s.io/v1";
const binding = (kind, name, account = "default") =>
  object(RBAC, "RoleBinding", "web", {
    roleRef: { kind, name },
    subjects: [{ kind: "ServiceAccount", name: account }],
  });

describe("budgets", () => {
  it.each([
    [{ maxUnavailable: 0 }, 3, true],
    [{ maxUnavailable: "0%" }, 3, true],
    [{ maxUnavailable: "1%" }, 3, false],
    [{ minAvailable: "100%" }, 3, true],
    [{ minAvailable: "67%" }, 3, true],
    [{ minAvailable: "66%" }, 3, false],
    [{ minAvailable: 1 }, undefined, true],
    [{ minAvailable: 1 }, 2, false],
    [{ minAvailable: 1 }, 0, false],
  ])("%j with %s replicas blocks: %s", (spec, replicas, blocks) => {
    const expected = blocks ? [`0 warning links/blocked-eviction spec.${Object.keys(spec)[0]}`] : [];
    expect(heads([budget(spec), workload("Deployment", { replicas })])).toEqual(expected);
  });

  it("counts an autoscaler's maximum, and cannot count a DaemonSet", () => {
    expect(lines([budget({ minAvailable: 2 }), workload("Deployment"), autoscaler({}, 3)])).toEqual([]);
    expect(severities([budget({ minAvailable: 2 }), workload("Deployment"), autoscaler({}, 2)])).toEqual(["warning"]);
    expect(lines([budget({ minAvailable: 2 }), workload("DaemonSet")])).toEqual([]);
  });

  it("finds one that selects nothing, and two that overlap", () => {
    expect(heads([budget({ maxUnavailable: 0 })])).toEqual(["0 warning links/selects-nothing spec.selector"]);
    const existing = [budget({ maxUnavailable: 1, selector: {} }, "all")];
    expect(lines([budget({ maxUnavailable: 1 }), workload("Deployment")], { existing })[0]).toContain(
      '"all" covers some',
    );
  });
});

describe("targets", () => {
  it.each([
    [
      ingress("wbe", { number: 80 }),
      'service.name: there is no Service "wbe" in namespace "shop"; did you mean "web"?',
    ],
    [ingress("web", { number: 8080 }), 'port.number: Service "web" has no port 8080; it has 80'],
    [ingress("web", { name: "https" }), 'port.name: Service "web" has no port named "https"; it has "http"'],
    [ingress("web", { name: "http" }, { tls: [{ secretName: "tls" }] }), "spec.tls[0].secretName"],
    [route({}, { name: "api" }), "spec.rules[0].backendRefs[0].name"],
    [route({}, { port: 81 }), "spec.rules[0].backendRefs[0].port"],
    [route({ namespace: "other" }), 'there is one in namespace "shop"'],
    [route({ sectionName: "htps" }), 'has no listener "htps"; did you mean "https"?'],
    [autoscaler({ name: "wbe" }), 'did you mean "web"?'],
    [autoscaler({ kind: "StatefulSet" }), 'did you mean Deployment "web"?'],
    [autoscaler({ apiVersion: "v1" }), "is in another API group"],
    [binding("Role", "view"), 'roleRef.name: there is no Role "view"'],
    [binding("ClusterRole", "viewer"), 'there is no ClusterRole "viewer" in the cluster'],
    [binding("ClusterRole", "view", "web"), "subjects[0].name"],
  ])("warns of absent one %#", (one, text) => {
    const found = lines([one, backend, gateway, workload("Deployment")]);
    expect(found).toEqual([expect.stringContaining(text)]);
    expect(found[0]).toContain("0 warning links/missing-target");
  });

  it.each([
    ingress("redirect", { name: "use-annotation" }),
    route({ sectionName: "https", port: 443 }, { group: "example.com", kind: "Bucket", name: "files" }),
    binding("ClusterRole", "system:auth-delegator"),
    inNamespace("kube-system", binding("Role", "extension-apiserver-authentication-reader")),
  ])("takes what needs no object of ours (%#)", (one) => {
    expect(lines([one, gateway])).toEqual([]);
  });
});

describe("names", () => {
  it("belong to one object of a kind in a namespace", () => {
    const [one, other] = [configMap("a", { data: { a: "1" } }), configMap("a", { data: { a: "2" } })];
    expect(heads([one, inNamespace("shop", other)])).toEqual(["1 error links/duplicate-name metadata.name"]);
    expect(severities([one, inNamespace("shop", one)])).toEqual(["warning"]);
    expect(lines([one, inNamespace("other", other), secret("a")], { existing: [other] })).toEqual([]);
    expect(lines([one, configMap("a", { metadata: { annotations: { "helm.sh/hook": "pre-install" } } })])).toEqual([]);
  });
});

describe("a sound deploy with one value changed", () => {
  const container = {
    ports: [{ name: "http", containerPort: 8080, protocol: "TCP" }],
    readinessProbe: { httpGet: { port: "http" } },
    env: [
      { valueFrom: { configMapKeyRef: { name: "settings", key: "mode" } } },
      { valueFrom: { secretKeyRef: { name: "db", key: "password" } } },
      { valueFrom: { secretKeyRef: { name: "absent", key: "a", optional: true } } },
    ],
    envFrom: [{ secretRef: { name: "tls" } }],
  };
  const volumes = [{ name: "v", persistentVolumeClaim: { claimName: "data-db-1" } }];
  const sound = [
    workload("Deployment", { replicas: 1, template: template({ volumes }, container) }),
    workload(
      "StatefulSet",
      { replicas: 2, template: template({}, {}, {}), volumeClaimTemplates: [{ metadata: { name: "data" } }] },
      "db",
    ),
    service({
      type: "NodePort",
      selector: { app: "web" },
      ports: [{ port: 80, targetPort: "http", nodePort: 30_080 }],
    }),
    service({ selector: { app: "web" }, ports: [{ port: 80, targetPort: 8080 }] }, "numbered"),
    configMap("settings", { data: { mode: "fast" } }),
    object("external-secrets.io/v1", "ExternalSecret", "x", {
      spec: { target: { name: "db" }, data: [{ secretKey: "password" }] },
    }),
    object("cert-manager.io/v1", "Certificate", "x", { spec: { secretName: "tls" } }),
    budget({ minAvailable: 1 }),
    autoscaler(),
    ingress("web", { number: 80 }),
    gateway,
    route({ sectionName: "https" }),
    object(RBAC, "Role", "reader"),
    binding("Role", "reader"),
  ].map((one) => inNamespace("shop", one));

  function* variants(value, replacement) {
    for (const [key, member] of Object.entries(typeof value === "object" ? value : {})) {
      if (key === "apiVersion" || (key === "kind" && value.metadata)) continue;
      const put = (changed) => (Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed });
      if (!member?.apiVersion || !member.metadata) yield [key, put(replacement)];
      for (const [path, changed] of variants(member, replacement)) yield [`${key}.${path}`, put(changed)];
    }
  }

  it("gets no report if that is unknown", () => {
    const all = [["none", sound], ...variants(sound, UNKNOWN)];
    expect(all.length).toBeGreaterThan(150);
    expect(all.flatMap(([path, objects]) => lines(objects).map((line) => `${path}: ${line}`))).toEqual([]);
  });

  it.each([[null], [7], [7n], ["__proto__"], [[null]], [{}]])("is still checked if that is %o", (replacement) => {
    for (const [, objects] of variants(sound, replacement)) {
      expect(checkLinks(deployOf([...objects, binding("Role", "absent")])).at(-1)).not.toEqual([]);
    }
  });
});
