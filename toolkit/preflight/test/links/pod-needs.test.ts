import { describe, expect, it } from "vitest";
import {
  configMap,
  deployOf,
  heads,
  inNamespace,
  lines,
  linesOf,
  object,
  pod,
  secret,
  severities,
  template,
  workload,
} from "./support.js";

const keyOf = (source, name, key) => ({ env: [{ name: "A", valueFrom: { [source]: { name, key } } }] });
const usesSecret = (name, key) => pod({}, keyOf("secretKeyRef", name, key));
const mounting = (volume) =>
  pod({ volumes: [{ name: "v", ...volume }] }, { volumeMounts: [{ name: "v", mountPath: "/v" }] });

describe("ConfigMaps and Secrets", () => {
  it.each([
    ["containers[0].env[0].valueFrom.configMapKeyRef.name", pod({}, keyOf("configMapKeyRef", "x", "a"))],
    ["containers[0].envFrom[0].secretRef.name", pod({}, { envFrom: [{ secretRef: { name: "x" } }] })],
    [
      "initContainers[0].envFrom[0].configMapRef.name",
      pod({ initContainers: [{ envFrom: [{ configMapRef: { name: "x" } }] }] }),
    ],
    [
      "ephemeralContainers[0].env[0].valueFrom.secretKeyRef.name",
      pod({ ephemeralContainers: [keyOf("secretKeyRef", "x", "a")] }),
    ],
    ["volumes[0].configMap.name", mounting({ configMap: { name: "x" } })],
    ["volumes[0].secret.secretName", mounting({ secret: { secretName: "x" } })],
    ["volumes[0].projected.sources[0].secret.name", mounting({ projected: { sources: [{ secret: { name: "x" } }] } })],
    [
      "volumes[0].projected.sources[0].configMap.name",
      mounting({ projected: { sources: [{ configMap: { name: "x" } }] } }),
    ],
    ["volumes[0].csi.nodePublishSecretRef.name", mounting({ csi: { nodePublishSecretRef: { name: "x" } } })],
    ["volumes[0].azureFile.secretName", mounting({ azureFile: { secretName: "x" } })],
    ["volumes[0].iscsi.secretRef.name", mounting({ iscsi: { secretRef: { name: "x" } } })],
    [
      "volumes[0].persistentVolumeClaim.claimName",
      pod({ volumes: [{ name: "v", persistentVolumeClaim: { claimName: "x" } }] }),
    ],
    ["resourceClaims[0].resourceClaimTemplateName", pod({ resourceClaims: [{ resourceClaimTemplateName: "x" }] })],
  ])("follows %s", (field, needy) => {
    expect(heads([needy])).toEqual([`0 error links/missing-object spec.${field}`]);
    expect(severities([needy], { complete: false })).toEqual(["warning"]);
  });

  it("finds the template of each workload", () => {
    const spec = { template: template({}, keyOf("secretKeyRef", "x", "a")) };
    const objects = [
      ...["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"].map((kind) => workload(kind, spec)),
      object("v1", "ReplicationController", "web", { spec }),
      object("batch/v1", "Job", "web", { spec }),
      object("batch/v1", "CronJob", "web", { spec: { jobTemplate: { spec } } }),
    ];
    expect(severities(objects)).toEqual(objects.map(() => "error"));
  });

  it("only warns of what makes no Pod, or of a volume that is never set up", () => {
    const spec = { template: template({}, keyOf("secretKeyRef", "x", "a")) };
    const objects = [
      workload("Deployment", { ...spec, replicas: 0 }),
      object("batch/v1", "Job", "web", { spec: { ...spec, suspend: true } }),
      object("argoproj.io/v1alpha1", "Rollout", "web", { spec }),
      pod({ volumes: [{ name: "v", secret: { secretName: "x" } }] }),
    ];
    expect(severities(objects)).toEqual(objects.map(() => "warning"));
  });

  it("respects optional", () => {
    const items = [{ key: "b", path: "b" }];
    expect(lines([mounting({ secret: { secretName: "x", optional: true } })])).toEqual([]);
    expect(
      lines([mounting({ secret: { secretName: "x", items, optional: true } }), secret("x", { data: { a: "" } })]),
    ).toEqual([]);
  });

  it("offers the nearest name, or the namespace that has it", () => {
    const needy = usesSecret("database", "a");
    expect(lines([needy, secret("datbase")])[0]).toContain('in namespace "shop"; did you mean "datbase"?');
    expect(lines([needy, secret("database-5h8k2m9f7c")])[0]).toContain('did you mean "database-5h8k2m9f7c"?');
    expect(lines([needy, inNamespace("other", secret("database"))])[0]).toContain('one in namespace "other"');
  });

  it("looks for keys wherever they may be, and shows no value", () => {
    const held = secret("db", { data: { user: "dXNlcg==" }, stringData: { password: "hunter2" } });
    expect(lines([usesSecret("db", "user"), held])).toEqual([]);
    expect(lines([usesSecret("db", "password")], { existing: [held] })).toEqual([]);
    expect(lines([usesSecret("db", "pasword"), held], { complete: false })).toEqual([
      '0 error links/missing-key spec.containers[0].env[0].valueFrom.secretKeyRef.key: Secret "db" has no key "pasword"; did you mean "password"?',
    ]);
    expect(severities([usesSecret("db", "constructor"), held])).toEqual(["error"]);
  });

  it("takes binaryData for a volume, and not for a variable", () => {
    const held = configMap("x", { binaryData: { a: "" } });
    expect(lines([mounting({ configMap: { name: "x", items: [{ key: "a" }] } }), held])).toEqual([]);
    expect(heads([mounting({ configMap: { name: "x", items: [{ key: "b" }] } }), held])).toEqual([
      "0 error links/missing-key spec.volumes[0].configMap.items[0].key",
    ]);
    expect(lines([pod({}, keyOf("configMapKeyRef", "x", "a")), held])[0]).toContain("in binaryData");
  });

  it("goes by what the apply leaves of the earlier keys", () => {
    const [before, now] = [secret("db", { data: { old: "" } }), secret("db", { data: { new: "" } })];
    const deploy = deployOf([usesSecret("db", "old"), now], { existing: [before] });
    const storing = (stored) => linesOf({ ...deploy, inputs: [deploy.inputs[0], { ...deploy.inputs[1], stored }] });
    expect(storing({ ...now })).toHaveLength(1);
    expect(storing(secret("db", { data: { old: "", new: "" } }))).toEqual([]);
    expect(storing(undefined)).toEqual([]);
  });

  it("expects that an empty one gets filled, unless nothing else exists", () => {
    expect(severities([usesSecret("db", "a"), secret("db")], { complete: false })).toEqual(["warning"]);
    expect(severities([usesSecret("db", "a"), secret("db")])).toEqual(["error"]);
  });

  it("says nothing of what could not be read", () => {
    const unread = (scope) => ({
      isUnread: (sought) => Object.entries({ type: "Secret", ...scope }).every(([key, value]) => sought[key] === value),
    });
    const needy = [usesSecret("db", "a")];
    for (const scope of [{}, { namespace: "shop" }, { namespace: "shop", name: "db" }]) {
      expect(lines(needy, unread(scope))).toEqual([]);
    }
    for (const scope of [{ namespace: "other" }, { namespace: "shop", name: "other" }]) {
      expect(severities(needy, unread(scope))).toEqual(["error"]);
    }
  });

  it("only warns of an absent Secret if a kind that makes Secrets could not be read", () => {
    const isUnread = ({ type }) => type.startsWith("SecretProviderClass.");
    expect(lines([usesSecret("db", "a")], { isUnread })).toEqual([
      expect.stringMatching(/^0 warning links\/missing-object .*SecretProviderClass objects were not read/),
    ]);
  });

  it("warns of a missing pull secret", () => {
    const imagePullSecrets = [{ name: "registry" }];
    const users = [pod({ imagePullSecrets }), object("v1", "ServiceAccount", "web", { imagePullSecrets })];
    expect(heads(users)).toEqual([
      "0 warning links/missing-pull-secret spec.imagePullSecrets[0].name",
      "1 warning links/missing-pull-secret imagePullSecrets[0].name",
    ]);
    expect(lines([...users, secret("registry")])).toEqual([]);
  });
});

describe("what controllers make", () => {
  const external = (spec, name = "made") => object("external-secrets.io/v1", "ExternalSecret", name, { spec });
  const annotated = (annotations) => ({ metadata: { annotations } });

  it.each([
    ["a", external({ data: [{ secretKey: "a" }] })],
    ["a", external({ target: { name: "made" }, data: [{ secretKey: "a" }] }, "other")],
    ["a", external({ target: { template: { data: { a: "" } } }, data: [{ secretKey: "z" }], dataFrom: [{}] })],
    ["a", external({ target: { template: { mergePolicy: "Merge", data: { b: "" } } }, data: [{ secretKey: "a" }] })],
    [
      "a",
      object("external-secrets.io/v1", "ClusterExternalSecret", "made", {
        spec: { externalSecretSpec: { data: [{ secretKey: "a" }] } },
      }),
    ],
    ["tls.key", object("cert-manager.io/v1", "Certificate", "other", { spec: { secretName: "made" } })],
    ["a", object("bitnami.com/v1alpha1", "SealedSecret", "made", { spec: { encryptedData: { a: "" } } })],
    [
      "a",
      object("secrets-store.csi.x-k8s.io/v1", "SecretProviderClass", "other", {
        spec: { secretObjects: [{ secretName: "made", data: [{ key: "a" }] }] },
      }),
    ],
    [
      "tls.crt",
      object("networking.k8s.io/v1", "Ingress", "web", {
        ...annotated({ "cert-manager.io/issuer": "ca" }),
        spec: { tls: [{ secretName: "made" }] },
      }),
    ],
    ["token", secret("made", { type: "kubernetes.io/service-account-token" })],
  ])("knows key %s of maker %#", (key, maker) => {
    expect(lines([usesSecret("made", key), maker])).toEqual([]);
    expect(lines([usesSecret("made", "z"), maker])).toEqual([expect.stringContaining("0 error links/missing-key")]);
    expect(severities([usesSecret("unrelated", key), maker])).toEqual(["error"]);
  });

  it.each([
    external({ dataFrom: [{ extract: { key: "db" } }] }),
    object("secrets.hashicorp.com/v1beta1", "VaultStaticSecret", "other", { spec: { destination: { name: "made" } } }),
    inNamespace("other", secret("made", annotated({ "replicator.v1.mittwald.de/replicate-to": "shop" }))),
  ])("takes any key of maker %#", (maker) => {
    expect(lines([usesSecret("made", "z"), maker])).toEqual([]);
  });

  it("only warns where an operator or a Job may make it", () => {
    const database = (name, spec) => object("example.com/v1", "Database", name, { spec });
    const beside = (other) => severities([usesSecret("db-app", "a"), other]);
    for (const other of [database("db"), database("x", { writeSecretTo: { name: "db-app" } })]) {
      expect(beside(other)).toEqual(["warning"]);
    }
    for (const other of [database("d"), inNamespace("other", database("db"))]) expect(beside(other)).toEqual(["error"]);
    const after = (earlier) => severities([usesSecret("db-app", "a")], { existing: [earlier] });
    expect(after(database("db"))).toEqual(["warning"]);
    expect(after({ ...database("db"), metadata: { name: "db", uid: "1" } })).toEqual(["error"]);
  });

  it.each([
    ["warning", "", "create", { kind: "ServiceAccount", name: "init" }],
    ["warning", "Cluster", "*", { kind: "ServiceAccount", name: "operator", namespace: "shop" }],
    ["warning", "Cluster", "create", { kind: "ServiceAccount", name: "meshworkd", namespace: "system" }],
    ["error", "Cluster", "create", { kind: "ServiceAccount", name: "operator", namespace: "system" }],
    ["error", "", "get", { kind: "ServiceAccount", name: "init" }],
    ["error", "", "create", { kind: "User", name: "developer" }],
  ])("gives a %s beside a %sRole that may %s Secrets for %o", (severity, scope, verb, subject) => {
    const rbac = (kind, fields) => object("rbac.authorization.k8s.io/v1", scope + kind, "maker", fields);
    const role = rbac("Role", { rules: [{ apiGroups: [""], resources: ["secrets"], verbs: [verb] }] });
    const binding = rbac("RoleBinding", { roleRef: { kind: `${scope}Role`, name: "maker" }, subjects: [subject] });
    expect(severities([usesSecret("meshwork-root", "a"), role, binding])[0]).toBe(severity);
  });

  it("only warns of a ConfigMap that a platform gives each namespace", () => {
    expect(severities([pod({}, keyOf("configMapKeyRef", "istio-ca-root-cert", "a"))])).toEqual(["warning"]);
  });

  it("knows the root certificate", () => {
    expect(lines([pod({}, keyOf("configMapKeyRef", "kube-root-ca.crt", "ca.crt"))])).toEqual([]);
    expect(severities([pod({}, keyOf("configMapKeyRef", "kube-root-ca.crt", "ca"))])).toEqual(["error"]);
  });

  it("knows a StatefulSet's claims", () => {
    const volumes = (claimName) => ({ volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] });
    const volumeClaimTemplates = [{ metadata: { name: "data" } }];
    const set = workload(
      "StatefulSet",
      { replicas: 2, volumeClaimTemplates, template: template(volumes("unused")) },
      "db",
    );
    expect(lines([set, pod(volumes("data-db-1"))])).toEqual([]);
    expect(severities([set, pod(volumes("data-db-2"))])).toEqual(["error"]);
  });
});

describe("within a Pod", () => {
  it("finds images that cannot be parsed", () => {
    const volumes = [{ name: "v", image: { reference: "Model" } }];
    expect(heads([pod({ volumes, initContainers: [{ image: "app:" }] })])).toEqual([
      "0 error links/image spec.initContainers[0].image",
      "0 error links/image spec.volumes[0].image.reference",
    ]);
  });

  it("looks for a probe's or a hook's port in its own container", () => {
    const ports = [{ name: "http", containerPort: 80 }];
    const using = (port) => ({ startupProbe: { tcpSocket: { port } }, lifecycle: { preStop: { httpGet: { port } } } });
    expect(lines([pod({}, { ports, ...using("http") })])).toEqual([]);
    expect(lines([pod({}, { ports, ...using(8081) })])).toEqual([]);
    expect(lines([pod({}, { ports, ...using("htp") })])).toEqual([
      '0 error links/port-name spec.containers[0].startupProbe.tcpSocket.port: this container has no port named "htp"; did you mean "http"?',
      expect.stringContaining("lifecycle.preStop.httpGet.port"),
    ]);
    expect(lines([pod({ initContainers: [{ name: "proxy", ports }] }, using("http"))])[0]).toContain('"proxy" has one');
  });
});
