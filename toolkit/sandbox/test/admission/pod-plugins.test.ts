import { describe, expect, it } from "vitest";
import { ACCEPTED, cluster, container, object, pod, priorityClass, refused, runtimeClass } from "./support.js";

const forFiveMinutes = (taint: string) => ({
  key: `node.kubernetes.io/${taint}`,
  operator: "Exists",
  effect: "NoExecute",
  tolerationSeconds: 300,
});
const DEFAULT_TOLERATIONS = [forFiveMinutes("not-ready"), forFiveMinutes("unreachable")];

describe("ServiceAccount", () => {
  const mountPath = "/var/run/secrets/kubernetes.io/serviceaccount";
  const account = (rest = {}, metadata = {}) => object("v1", "ServiceAccount", "app", rest, metadata);
  const asApp = (spec = {}) => pod({ serviceAccountName: "app", ...spec });

  it("gives a Pod the default account, and mounts its token where nothing else is mounted", async () => {
    const own = [{ name: "mine", mountPath }];
    const containers = [container("web"), container("other", { volumeMounts: own })];
    const given = pod({ containers, initContainers: [container("init")], volumes: [{ name: "mine" }] });
    const { spec } = (await (await cluster()).dryRun(given)).body;
    const { name, projected } = spec.volumes[1];
    expect([spec.serviceAccountName, spec.serviceAccount]).toEqual(["default", "default"]);
    expect(name).toMatch(/^kube-api-access-[a-z0-9]{5}$/);
    expect(projected).toEqual({
      defaultMode: 420,
      sources: [
        { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
        { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
        {
          downwardAPI: {
            items: [{ path: "namespace", fieldRef: { apiVersion: "v1", fieldPath: "metadata.namespace" } }],
          },
        },
      ],
    });
    const token = [{ name, mountPath, readOnly: true }];
    const mounts = [...spec.initContainers, ...spec.containers].map(({ volumeMounts }) => volumeMounts);
    expect(mounts).toEqual([token, token, own]);
  });

  it("needs the account, under either name of the field, unless the plugin is off", async () => {
    const { dryRun } = await cluster();
    expect(await dryRun(asApp())).toMatchObject(refused('there is no ServiceAccount "app"'));
    expect(await dryRun(pod({ serviceAccount: "app" }))).toMatchObject(refused('ServiceAccount "app"'));
    const without = await cluster([], { disableAdmissionPlugins: ["ServiceAccount"] });
    expect(await without.dryRun(asApp())).toMatchObject(ACCEPTED);
  });

  it("takes mounting and pull secrets from the account, unless the Pod says", async () => {
    const imagePullSecrets = [{ name: "shared" }];
    const { dryRun } = await cluster([account({ automountServiceAccountToken: false, imagePullSecrets })]);
    const { spec } = (await dryRun(asApp())).body;
    expect([spec.volumes, spec.imagePullSecrets]).toEqual([undefined, imagePullSecrets]);
    const own = (await dryRun(asApp({ automountServiceAccountToken: true, imagePullSecrets: [{ name: "own" }] }))).body;
    expect([own.spec.volumes.length, own.spec.imagePullSecrets]).toEqual([1, [{ name: "own" }]]);
  });

  it.each([
    ["secret.secretName", (name) => ({ volumes: [{ name: "key", secret: { secretName: name } }] })],
    ["envFrom[0]", (name) => ({ containers: [container("web", { envFrom: [{ secretRef: { name } }] })] })],
    ["imagePullSecrets[0]", (name) => ({ imagePullSecrets: [{ name }] })],
  ])("allows only listed Secrets in %s, if the account asks for that", async (field, using) => {
    const annotations = { "kubernetes.io/enforce-mountable-secrets": "T" };
    const listed = [{ name: "listed" }];
    const { dryRun } = await cluster([account({ secrets: listed, imagePullSecrets: listed }, { annotations })]);
    expect(await dryRun(asApp(using("listed")))).toMatchObject(ACCEPTED);
    expect(await dryRun(asApp(using("other")))).toMatchObject(refused(field));
  });

  it("gives a mirror Pod no account, and lets it have none", async () => {
    const { dryRun } = await cluster();
    const mirror = (spec = {}) =>
      pod({ nodeName: "a", ...spec }, { annotations: { "kubernetes.io/config.mirror": "" } });
    const { status, body } = await dryRun(mirror());
    expect([status, body.spec.serviceAccountName, body.spec.volumes]).toEqual([201, undefined, undefined]);
    expect(await dryRun(mirror({ serviceAccountName: "default" }))).toMatchObject(refused("mirror Pod"));
  });
});

describe("Priority", () => {
  const usual = priorityClass("usual", 5, { globalDefault: true });
  const patient = priorityClass("patient", 10, { preemptionPolicy: "Never" });

  it.each([
    [[], undefined, { priority: 0, preemptionPolicy: "PreemptLowerPriority" }],
    [[usual], undefined, { priority: 5, priorityClassName: "usual" }],
    [[usual, patient], "patient", { priority: 10, preemptionPolicy: "Never" }],
    [[], "system-node-critical", { priority: 2_000_001_000 }],
  ])("takes the named class, or the default one (%#)", async (classes, priorityClassName, spec) => {
    expect((await (await cluster(classes)).dryRun(pod({ priorityClassName }))).body.spec).toMatchObject(spec);
  });

  it("refuses an absent class, and values other than the class's", async () => {
    const { dryRun } = await cluster([patient]);
    const priorityClassName = "patient";
    expect(await dryRun(pod({ priorityClassName: "absent" }))).toMatchObject(refused('no PriorityClass "absent"'));
    expect(await dryRun(pod({ priority: 1 }))).toMatchObject(refused("spec.priority:"));
    expect(await dryRun(pod({ preemptionPolicy: "Never" }))).toMatchObject(refused("spec.preemptionPolicy"));
    expect(await dryRun(pod({ priorityClassName, priority: 0 }))).toMatchObject(refused("be 10"));
    expect(await dryRun(pod({ priorityClassName, priority: 10 }))).toMatchObject(ACCEPTED);
  });

  it("keeps the values through an update that leaves them out", async () => {
    const { patch } = await cluster([patient, pod({ priorityClassName: "patient" })]);
    const { body } = await patch(pod(), { spec: { priority: null, preemptionPolicy: null } });
    expect(body.spec).toMatchObject({ priority: 10, preemptionPolicy: "Never" });
  });

  it("allows one default class", async () => {
    const { patch, dryRun } = await cluster([usual, patient]);
    expect(await dryRun(priorityClass("second", 1, { globalDefault: true }))).toMatchObject(refused('"usual"'));
    expect(await patch(patient, { globalDefault: true })).toMatchObject(refused('"usual"'));
    expect((await patch(usual, { description: "For most Pods." })).status).toBe(200);
  });
});

describe("RuntimeClass", () => {
  const wide = { key: "sandboxed", operator: "Exists" };
  const gvisor = runtimeClass("gvisor", {
    overhead: { podFixed: { cpu: "250m" } },
    scheduling: { nodeSelector: { runtime: "gvisor" }, tolerations: [wide] },
  });
  const inGvisor = (spec = {}) => pod({ runtimeClassName: "gvisor", ...spec });

  it("adds overhead, a node selector and tolerations, and drops those that others cover", async () => {
    const tolerations = [{ key: "sandboxed", operator: "Equal", value: "yes", effect: "NoSchedule" }];
    const { body } = await (await cluster([gvisor])).dryRun(inGvisor({ nodeSelector: { disk: "ssd" }, tolerations }));
    expect([body.spec.overhead, body.spec.nodeSelector, body.spec.tolerations]).toEqual([
      { cpu: "250m" },
      { disk: "ssd", runtime: "gvisor" },
      [...DEFAULT_TOLERATIONS, wide],
    ]);
  });

  it("refuses an absent class, and what contradicts the class", async () => {
    const { dryRun } = await cluster([gvisor]);
    expect(await dryRun(pod({ runtimeClassName: "kata" }))).toMatchObject(refused('no RuntimeClass "kata"'));
    expect(await dryRun(inGvisor({ nodeSelector: { runtime: "runc" } }))).toMatchObject(refused("spec.nodeSelector"));
    expect(await dryRun(inGvisor({ overhead: { cpu: "1" } }))).toMatchObject(refused("spec.overhead"));
    expect(await dryRun(inGvisor({ overhead: { cpu: "0.25" } }))).toMatchObject(ACCEPTED);
    expect(await dryRun(inGvisor({ overhead: {} }))).toMatchObject(ACCEPTED);
  });

  it.each([{ cpu: "1" }, {}])("refuses the overhead %j without a class that gives one", async (overhead) => {
    expect(await (await cluster()).dryRun(pod({ overhead }))).toMatchObject(refused("spec.overhead"));
  });

  // The server refuses it too, but with a 500.
  it("leaves an empty name to validation", async () => {
    const answer = await (await cluster()).dryRun(pod({ runtimeClassName: "" }));
    expect(answer).toMatchObject(refused("spec.runtimeClassName", 422));
  });
});

describe("DefaultTolerationSeconds", () => {
  it.each([
    [[], DEFAULT_TOLERATIONS],
    [[{ operator: "Exists" }], []],
    [[{ operator: "Exists", effect: "NoSchedule" }], DEFAULT_TOLERATIONS],
    [[{ ...forFiveMinutes("not-ready"), tolerationSeconds: 10 }], [forFiveMinutes("unreachable")]],
  ])("adds what %j does not tolerate", async (tolerations, added) => {
    const { body } = await (await cluster()).dryRun(pod({ tolerations }));
    expect(body.spec.tolerations).toEqual([...tolerations, ...added]);
  });
});

describe("PodTopologyLabels", () => {
  const zones = { "topology.kubernetes.io/zone": "north", "topology.k8s.io/zone": "south" };

  it.each([
    [{}, undefined],
    [{ featureGates: { PodTopologyLabelsAdmission: true } }, { "topology.k8s.io/zone": "south" }],
    [{ kubernetesVersion: "1.35" }, { "topology.kubernetes.io/zone": "north" }],
  ])("with %j, a Pod on a node gets the labels %j", async (options, labels) => {
    const { dryRun } = await cluster([object("v1", "Node", "a", {}, { labels: zones })], options);
    expect((await dryRun(pod({ nodeName: "a" }))).body.metadata.labels).toEqual(labels);
  });
});
