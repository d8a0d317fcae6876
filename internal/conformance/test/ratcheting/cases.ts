/** Updates of objects that hold what a create would refuse, and the releases that take each. */
import type { JsonObject } from "../../src/index.js";

export interface Case {
  readonly name: string;
  readonly stored: JsonObject;
  readonly update: JsonObject;
  /** The first and last minor release that take the update; none does if this is empty. */
  readonly takenIn: readonly number[];
  /** The first release that has the kind and fields. */
  readonly since: number;
}

const always = [31, 36];
const never: number[] = [];
const from = (release: number) => [release, 36];

function row(name: string, takenIn: number[], stored: object, update = stored, since = 31): Case {
  return { name, takenIn, stored: stored as JsonObject, update: update as JsonObject, since };
}

const object = (apiVersion: string, kind: string, body: object) => ({ apiVersion, kind, ...body });
const labels = { app: "shop" };
const selector = { matchLabels: labels };
const impossible = (value = "no spaces") => ({ matchExpressions: [{ key: "a", operator: "NotIn", values: [value] }] });
const container = (more = {}, name = "main") => ({ name, image: "shop:1", ...more });

interface Pod {
  readonly annotations?: object;
  readonly [field: string]: unknown;
}

function template({ annotations, ...spec }: Pod, restartPolicy = "Always") {
  return { metadata: { labels, annotations }, spec: { containers: [container()], restartPolicy, ...spec } };
}

const workload =
  (kind: string) =>
  (pod: Pod, more = {}) =>
    object("apps/v1", kind, { spec: { selector, template: template(pod), ...more } });
const deployment = workload("Deployment");
const daemonSet = workload("DaemonSet");
const statefulSet = workload("StatefulSet");
const job = (pod: Pod, more = {}) =>
  object("batch/v1", "Job", { spec: { manualSelector: true, selector, template: template(pod, "Never"), ...more } });
const cronJob = (pod: Pod, more = {}) =>
  object("batch/v1", "CronJob", {
    spec: { schedule: "@daily", jobTemplate: { spec: { template: template(pod, "Never") } }, ...more },
  });

const podHolders: Record<string, (pod: Pod) => object> = {
  Pod: (pod) => object("v1", "Pod", template(pod)),
  PodTemplate: (pod) => object("v1", "PodTemplate", { template: template(pod) }),
  ReplicationController: (pod) => object("v1", "ReplicationController", { spec: { template: template(pod) } }),
  Deployment: deployment,
  ReplicaSet: workload("ReplicaSet"),
  DaemonSet: daemonSet,
  StatefulSet: statefulSet,
  Job: job,
  CronJob: cronJob,
};

const pages = (amount: string) => ({ resources: { limits: { cpu: "1", "hugepages-2Mi": amount } } });
const withPages = (amount: string) => ({ containers: [container(pages(amount))] });
const term = (selectors: object) => ({
  requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: "zone", ...selectors }],
});
const avoids = (labelSelector: object) => ({ affinity: { podAntiAffinity: term({ labelSelector }) } });
const nodes = (value: string) => ({ nodeSelectorTerms: [impossible(value)] });
const onNodes = (value: string) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: nodes(value) } },
});
const spread = (labelSelector: object) => ({
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule", labelSelector }],
});
const token = (path: string) => ({
  serviceAccountName: "shop",
  volumes: [{ name: "token", projected: { sources: [{ serviceAccountToken: { path } }] } }],
});
const sysctl = (host: string, name: string) => ({ [host]: true, securityContext: { sysctls: [{ name, value: "1" }] } });
const cost = (text: string) => ({ annotations: { "controller.kubernetes.io/pod-deletion-cost": text } });
const env = (...names: string[]) => ({ containers: [container({ env: names.map((name) => ({ name })) })] });
const searches = (...names: string[]) => ({ dnsConfig: { searches: names } });
const relabels = (seLinuxChangePolicy: string) => ({ securityContext: { seLinuxChangePolicy } });
const tolerates = (operator: string, value: string) => ({ tolerations: [{ key: "age", operator, value }] });
const devices = {
  hostUsers: false,
  containers: [container({ volumeDevices: [{ name: "disk", devicePath: "/dev/disk" }] })],
  volumes: [{ name: "disk", persistentVolumeClaim: { claimName: "disk" } }],
};
const envFile = {
  containers: [
    container({ env: [{ name: "A", valueFrom: { fileKeyRef: { volumeName: "v", path: "e", key: "A" } } }] }),
  ],
  volumes: [{ name: "v", emptyDir: {} }],
};
const restarts = (action: string) => ({
  containers: [
    container({ restartPolicy: "Never", restartPolicyRules: [{ action, exitCodes: { operator: "In", values: [1] } }] }),
  ],
});
const sleeps = (hook: string) => ({ containers: [container({ lifecycle: { [hook]: { sleep: { seconds: 0 } } } })] });
const badPort = { containers: [container({ ports: [{ containerPort: 70_000 }] })] };

const keptInPods: [string, Pod, number?][] = [
  ["part of a huge page", withPages("3Mi")],
  ["an impossible value in a pod affinity", avoids(impossible())],
  ["an impossible value in a node affinity", onNodes("no spaces")],
  ["a malformed spread selector", spread({ matchExpressions: [{ key: "a", operator: "Near" }] })],
  ["a token outside its volume", token("../token")],
  ["a sysctl of the host's network", sysctl("hostNetwork", "net.core.somaxconn")],
  ["a malformed deletion cost", cost("high")],
  ["a printable variable name", env("1st")],
  ["a gated SELinux policy", relabels("MountOption"), 32],
  ["devices in a user namespace", devices],
  ["a gated source of a variable", envFile, 34],
];

const inPods = (name: string, takenIn: number[], stored: Pod, update = stored, since = 31) =>
  row(`Deployment: ${name}`, takenIn, deployment(stored), deployment(update), since);

const pods: Case[] = [
  ...Object.entries(podHolders).flatMap(([kind, make]) =>
    keptInPods.map(([name, pod, since]) => row(`${kind}: keeps ${name}`, always, make(pod), make(pod), since)),
  ),
  inPods("keeps a port that no release takes", never, badPort),
  inPods("gains part of a huge page", never, withPages("2Mi"), withPages("3Mi")),
  inPods("moves and changes part of a huge page", always, withPages("3Mi"), {
    containers: [container({}, "first"), container(pages("5Mi"))],
  }),
  inPods("is excused by its overhead", always, { overhead: pages("3Mi").resources.limits }, withPages("5Mi")),
  inPods("is excused one rule alone", never, withPages("3Mi"), { ...withPages("3Mi"), ...cost("high") }),
  inPods("moves an impossible value to another affinity", always, avoids(impossible()), {
    affinity: { podAffinity: term({ namespaceSelector: impossible("other one") }) },
  }),
  inPods("moves an impossible value to a spread selector", never, avoids(impossible()), spread(impossible())),
  inPods(
    "gains a bad key beside an impossible value",
    never,
    avoids(impossible()),
    avoids({ matchLabels: { "!": "" } }),
  ),
  inPods("changes an impossible node value", always, onNodes("no spaces"), onNodes("other one")),
  inPods("gains an impossible node value", [31, 32], onNodes("fine"), onNodes("no spaces")),
  inPods("changes a malformed spread selector", always, spread(impossible()), spread({ matchLabels: { "!": "" } })),
  inPods("changes a token's bad path", always, token("../token"), token("/token")),
  inPods("drops a token's bad path", never, token("../token"), token("")),
  inPods("trades a host sysctl", always, sysctl("hostNetwork", "net.a"), sysctl("hostIPC", "kernel.sem")),
  inPods("changes a malformed deletion cost", always, cost("high"), cost("low")),
  inPods("adds to a printable variable name", always, env("1st"), env("1st", "2nd")),
  inPods("trades a printable variable name", from(32), env("1st"), env("2nd")),
  inPods("adds to a relaxed search domain", from(32), searches("_a.example"), searches("_b.example", ".")),
  inPods("gains a relaxed search domain", from(33), searches("a.example"), searches("_a.example")),
  inPods("gains a sleep of no time", from(33), {}, sleeps("preStop")),
  inPods("moves a sleep of no time", from(32), sleeps("postStart"), sleeps("preStop")),
  inPods("trades its SELinux policy", always, relabels("Recursive"), relabels("MountOption"), 32),
  inPods("gains a gated SELinux policy", [32, 32], {}, relabels("MountOption"), 32),
  inPods("gains a gated source of a variable", from(35), {}, envFile, 34),
  inPods("trades a comparing toleration", from(35), tolerates("Lt", "3"), tolerates("Gt", "4")),
  inPods("compares with a word", never, tolerates("Lt", "3"), tolerates("Lt", "old")),
  inPods(
    "keeps the host's network in a user namespace",
    from(35),
    { hostUsers: false, hostNetwork: true },
    undefined,
    33,
  ),
  inPods("keeps restarting all containers", always, restarts("RestartAllContainers"), undefined, 35),
  inPods("keeps an ambiguous name server", [31, 35], { dnsConfig: { nameservers: ["010.0.0.1"] } }),
  inPods("keeps an ambiguous host alias", [31, 35], { hostAliases: [{ ip: "010.0.0.1", hostnames: ["a"] }] }),
];

const workloads: Case[] = [
  row("Deployment: keeps an impossible selector", never, deployment({}, { selector: impossible() })),
  row("DaemonSet: keeps an impossible selector", always, daemonSet({}, { selector: impossible() })),
  row(
    "DaemonSet: its selector excuses an affinity",
    always,
    daemonSet({}, { selector: impossible() }),
    daemonSet(avoids(impossible()), { selector: impossible() }),
  ),
  row("Job: keeps an impossible selector", always, job({}, { selector: impossible() })),
  row("StatefulSet: trades one fault for another", always, statefulSet(badPort), statefulSet({ dnsPolicy: "Any" })),
  row("StatefulSet: mends its replicas", always, statefulSet({}, { replicas: -1 }), statefulSet(badPort)),
  row("StatefulSet: keeps its bad replicas", never, statefulSet({}, { replicas: -1 })),
  row("StatefulSet: gains a fault", [31, 33], statefulSet({}), statefulSet(badPort)),
  row(
    "StatefulSet: gains a fault beside a ratcheted one",
    [31, 33],
    statefulSet(withPages("3Mi")),
    statefulSet(badPort),
  ),
  row(
    "CronJob: trades the zone in its schedule",
    always,
    cronJob({}, { schedule: "TZ=UTC @daily" }),
    cronJob({}, { schedule: "CRON_TZ=Europe/Oslo 1 * * * *" }),
  ),
  row("CronJob: has a zone both ways", never, cronJob({}, { schedule: "TZ=UTC @daily", timeZone: "UTC" })),
  row("CronJob: keeps an unknown zone", always, cronJob({}, { timeZone: "Mars/Base" })),
  row(
    "CronJob: trades an unknown zone",
    never,
    cronJob({}, { timeZone: "Mars/Base" }),
    cronJob({}, { timeZone: "Mars/Pole" }),
  ),
];

const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "shop" };
const autoscaler = (spec: object, version = "v2", metadata = {}) =>
  object(`autoscaling/${version}`, "HorizontalPodAutoscaler", {
    metadata,
    spec: { scaleTargetRef, maxReplicas: 3, ...spec },
  });
const describes = (apiVersion: string) => ({ apiVersion, kind: "Queue", name: "q" });
const metrics = (apiVersion: string) => [
  {
    type: "Object",
    object: { describedObject: describes(apiVersion), metric: { name: "m" }, target: { type: "Value", value: "1" } },
  },
];
const annotatedMetrics = JSON.stringify([
  { type: "Object", object: { target: describes("a/b/c"), metricName: "m", targetValue: "1" } },
]);
const targets = (apiVersion: string) => autoscaler({ scaleTargetRef: { ...scaleTargetRef, apiVersion } });

const autoscalers: Case[] = [
  row("HPA: keeps a target without a group", always, targets("v1")),
  row("HPA: trades a target without a group", [31, 33], targets("v1"), targets("v2")),
  row(
    "HPA: trades a metric's bad version",
    always,
    autoscaler({ metrics: metrics("a/b/c") }),
    autoscaler({ metrics: metrics("d/e/f") }),
  ),
  row(
    "HPA: keeps an annotated metric's bad version",
    always,
    autoscaler({}, "v1", { annotations: { "autoscaling.alpha.kubernetes.io/metrics": annotatedMetrics } }),
  ),
  row("HPA: keeps scaling to zero", always, autoscaler({ minReplicas: 0, metrics: metrics("v1") })),
];

const service = (spec: object, annotations = {}) =>
  object("v1", "Service", {
    metadata: { annotations },
    spec: {
      type: "LoadBalancer",
      allocateLoadBalancerNodePorts: false,
      clusterIP: "10.96.0.9",
      ports: [{ port: 80 }],
      ...spec,
    },
  });
const sourceRanges = (text: string) => service({}, { "service.beta.kubernetes.io/load-balancer-source-ranges": text });
const endpoints = (...ips: string[]) =>
  object("v1", "Endpoints", { subsets: [{ addresses: ips.map((ip) => ({ ip })) }] });
const slice = (addressType: string, ...addresses: string[]) =>
  object("discovery.k8s.io/v1", "EndpointSlice", { addressType, endpoints: [{ addresses }] });
const policy = (spec: object) =>
  object("networking.k8s.io/v1", "NetworkPolicy", { spec: { podSelector: {}, ...spec } });
const peer = (from: object) => ({ ingress: [{ from: [from] }] });
const backend = (name: string) => ({ service: { name, port: { number: 80 } } });
const ingress = (spec: object) =>
  object("networking.k8s.io/v1", "Ingress", { spec: { defaultBackend: backend("shop"), ...spec } });
const routes = (host: string, path: string, to = "shop") =>
  ingress({ rules: [{ host, http: { paths: [{ path, pathType: "Prefix", backend: backend(to) }] } }] });

const networking: Case[] = [
  row(
    "Service: moves an ambiguous address",
    always,
    service({ externalIPs: ["010.0.0.1"] }),
    service({ externalIPs: ["192.0.2.1", "010.0.0.1"] }),
  ),
  row(
    "Service: trades an ambiguous address",
    [31, 35],
    service({ externalIPs: ["010.0.0.1"] }),
    service({ externalIPs: ["010.0.0.2"] }),
  ),
  row("Service: keeps a loopback address", never, service({ externalIPs: ["127.0.0.1"] })),
  row(
    "Service: pads a bad range",
    from(33),
    service({ loadBalancerSourceRanges: ["all"] }),
    service({ loadBalancerSourceRanges: [" all"] }),
  ),
  row("Service: keeps annotated ranges", always, sourceRanges("192.0.2.1/24, 10.0.0.0/8")),
  row(
    "Service: adds to annotated ranges",
    [31, 35],
    sourceRanges("192.0.2.1/24"),
    sourceRanges("192.0.2.1/24,10.0.0.0/8"),
  ),
  row(
    "Node: keeps an ambiguous range",
    [31, 35],
    object("v1", "Node", { spec: { podCIDR: "10.0.0.1/24", podCIDRs: ["10.0.0.1/24"] } }),
  ),
  row("Endpoints: keep bad subsets", from(33), endpoints("127.0.0.1")),
  row("Endpoints: add to ambiguous subsets", [31, 35], endpoints("010.0.0.1"), endpoints("010.0.0.1", "192.0.2.1")),
  row("EndpointSlice: keeps bad endpoints", from(33), slice("IPv4", "127.0.0.1")),
  row("EndpointSlice: keeps a long spelling", always, slice("IPv6", "2001:0db8::1")),
  row(
    "EndpointSlice: adds to a long spelling",
    [31, 32],
    slice("IPv6", "2001:0db8::1"),
    slice("IPv6", "2001:0db8::1", "2001:db8::2"),
  ),
  row("NetworkPolicy: keeps a bad range", from(35), policy(peer({ ipBlock: { cidr: "all" } }))),
  row(
    "NetworkPolicy: its selector excuses a peer's",
    always,
    policy({ podSelector: impossible() }),
    policy(peer({ podSelector: impossible() })),
  ),
  row("NetworkPolicy: keeps a peer's impossible value", never, policy(peer({ podSelector: impossible() }))),
  row(
    "Ingress: trades a bad Secret's name",
    always,
    ingress({ tls: [{ secretName: "A" }] }),
    ingress({ tls: [{ secretName: "B" }] }),
  ),
  row("Ingress: trades a bad path under a wildcard", always, routes("*.a.example", "a"), routes("*.b.example", "b")),
  row(
    "Ingress: trades a routed Service with a digit first",
    from(34),
    routes("a.example", "/", "1st"),
    routes("a.example", "/", "2nd"),
  ),
  row("Ingress: moves a bad path to a plain host", never, routes("*.a.example", "a"), routes("a.example", "a")),
  row(
    "Ingress: trades a Service with a digit first",
    from(35),
    ingress({ defaultBackend: backend("1st") }),
    ingress({ defaultBackend: backend("2nd") }),
  ),
];

const accessModes = ["ReadWriteOnce"];
const claim = (spec: object) =>
  object("v1", "PersistentVolumeClaim", {
    spec: { accessModes, resources: { requests: { storage: "1Gi" } }, ...spec },
  });
const volume = (required: object) =>
  object("v1", "PersistentVolume", {
    spec: { accessModes, capacity: { storage: "1Gi" }, local: { path: "/a" }, nodeAffinity: { required } },
  });
const budget = (chosen: object) => object("policy/v1", "PodDisruptionBudget", { spec: { selector: chosen } });

const others: Case[] = [
  row("PersistentVolumeClaim: keeps an impossible value", always, claim({ selector: impossible() })),
  row(
    "PersistentVolumeClaim: keeps a bad group",
    always,
    claim({ dataSourceRef: { apiGroup: "A_B", kind: "K", name: "n" } }),
  ),
  row("PersistentVolume: keeps an impossible value", always, volume(nodes("no spaces"))),
  row("PersistentVolume: keeps an empty affinity", never, volume({ nodeSelectorTerms: [] })),
  row(
    "CSIStorageCapacity: keeps an impossible value",
    always,
    object("storage.k8s.io/v1", "CSIStorageCapacity", { storageClassName: "a", nodeTopology: impossible() }),
  ),
  row("PodDisruptionBudget: trades an impossible value", always, budget(impossible()), budget(impossible("other one"))),
  row(
    "ClusterRole: keeps an impossible value",
    never,
    object("rbac.authorization.k8s.io/v1", "ClusterRole", {
      aggregationRule: { clusterRoleSelectors: [impossible()] },
    }),
  ),
  row(
    "RuntimeClass: keeps part of a huge page",
    never,
    object("node.k8s.io/v1", "RuntimeClass", { handler: "a", overhead: { podFixed: pages("3Mi").resources.limits } }),
  ),
];

// With no rules, a webhook is never called.
const hook = (more = {}) => ({
  name: "check.example.com",
  clientConfig: { url: "https://127.0.0.1:1" },
  sideEffects: "None",
  admissionReviewVersions: ["v1"],
  ...more,
});
const hooks = (...webhooks: object[]) =>
  object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", { webhooks });
const matchConditions = [{ name: "not a name", expression: "true" }];
const admissionPolicy = (more = {}) =>
  object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", {
    spec: {
      matchConstraints: {
        resourceRules: [{ operations: ["CREATE"], apiGroups: ["a.example"], apiVersions: ["v1"], resources: ["as"] }],
      },
      validations: [{ expression: "true" }],
      matchConditions,
      ...more,
    },
  });

const admission: Case[] = [
  row(
    "Webhooks: trade their side effects",
    always,
    hooks(hook({ sideEffects: "Some" })),
    hooks(hook({ sideEffects: "Unknown" })),
  ),
  row("Webhooks: repeat a name once more", always, hooks(hook(), hook()), hooks(hook(), hook(), hook())),
  row(
    "Webhooks: trade an unknown version",
    always,
    hooks(hook({ admissionReviewVersions: ["v8"] })),
    hooks(hook({ admissionReviewVersions: ["v9"] })),
  ),
  row(
    "Webhooks: gain an unknown version",
    never,
    hooks(hook({ admissionReviewVersions: [] })),
    hooks(hook({ admissionReviewVersions: ["v9"] })),
  ),
  row(
    "Webhooks: move an impossible value",
    always,
    hooks(hook({ objectSelector: impossible() })),
    hooks(hook({ namespaceSelector: impossible() })),
  ),
  row(
    "Webhooks: keep bad conditions",
    always,
    hooks(hook({ matchConditions })),
    hooks(hook({ matchConditions, timeoutSeconds: 3 })),
  ),
  row(
    "Webhooks: grow beside bad conditions",
    never,
    hooks(hook({ matchConditions })),
    hooks(hook({ matchConditions }), hook({ name: "b.example.com" })),
  ),
  row("Policy: keeps bad conditions", always, admissionPolicy(), admissionPolicy({ failurePolicy: "Ignore" })),
  row(
    "Policy: gains parameters beside bad conditions",
    never,
    admissionPolicy(),
    admissionPolicy({ paramKind: { apiVersion: "v1", kind: "ConfigMap" } }),
  ),
];

const dra = (kind: string, spec: object) => object("resource.k8s.io/v1", kind, { spec });
const large = { opaque: { driver: "gpu.example.com", parameters: { text: "x".repeat(11_000) } } };
const small = { opaque: { driver: "gpu.example.com", parameters: {} } };
const longSelectors = [{ cel: { expression: `true${" ".repeat(11_000)}` } }];
const resourceSlice = (more: object) =>
  dra("ResourceSlice", { driver: "gpu.example.com", pool: { name: "a", resourceSliceCount: 1 }, ...more });
const badCapacity = (name: string) =>
  resourceSlice({ allNodes: true, devices: [{ name, capacity: { "1st": { value: "1" } } }] });
const inDra = (name: string, takenIn: number[], stored: object, update = stored) =>
  row(name, takenIn, stored, update, 34);

const deviceAllocation: Case[] = [
  inDra("DeviceClass: keeps large parameters", from(35), dra("DeviceClass", { config: [large] })),
  inDra(
    "DeviceClass: adds to large parameters",
    never,
    dra("DeviceClass", { config: [large] }),
    dra("DeviceClass", { config: [large, small] }),
  ),
  inDra("DeviceClass: keeps a long expression", from(35), dra("DeviceClass", { selectors: longSelectors })),
  inDra(
    "DeviceClass: adds to a long expression",
    never,
    dra("DeviceClass", { selectors: longSelectors }),
    dra("DeviceClass", { selectors: [...longSelectors, { cel: { expression: "true" } }] }),
  ),
  inDra("ResourceClaim: keeps large parameters", from(35), dra("ResourceClaim", { devices: { config: [large] } })),
  inDra(
    "ResourceClaim: keeps a long expression",
    from(35),
    dra("ResourceClaim", {
      devices: { requests: [{ name: "a", exactly: { deviceClassName: "a", selectors: longSelectors } }] },
    }),
  ),
  inDra(
    "ResourceClaim: keeps a bad name",
    from(35),
    dra("ResourceClaim", { devices: { requests: [{ name: "A", exactly: { deviceClassName: "a" } }] } }),
  ),
  inDra(
    "ResourceSlice: keeps a gated way to select nodes",
    always,
    resourceSlice({ perDeviceNodeSelection: true, devices: [{ name: "a", allNodes: true }] }),
  ),
  inDra(
    "ResourceSlice: keeps gated counters beside its devices",
    [34, 34],
    resourceSlice({
      allNodes: true,
      devices: [{ name: "a" }],
      sharedCounters: [{ name: "a", counters: { a: { value: "1" } } }],
    }),
  ),
  inDra("ResourceSlice: keeps a bad capacity", from(35), badCapacity("a")),
  inDra("ResourceSlice: moves a bad capacity", never, badCapacity("a"), badCapacity("b")),
];

function definition(group: string, spec: object, version = {}, more = {}) {
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  const versions = [{ name: "v1", served: true, storage: true, schema, ...version }];
  return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", {
    metadata: { name: `lamps.${group}` },
    spec: { group, scope: "Cluster", names: { plural: "lamps", kind: "Lamp" }, versions, ...more },
    status: { storedVersions: ["v1"] },
  });
}

const text = { type: "string" };
const setOf = (items: object) => ({ type: "array", "x-kubernetes-list-type": "set", items });
const unpruned = (key: string) => ({ type: "object", default: { [key]: 1 } });
const keepsUnknown = { preserveUnknownFields: true };
const nine = [..."abcdefghi"];

const definitions: Case[] = [
  row("CRD: keeps lacking an approval", always, definition("a.k8s.io", text)),
  row(
    "CRD: trades a set of granular items",
    always,
    definition("b.example", setOf({ type: "object" })),
    definition("b.example", setOf(setOf(text))),
  ),
  row("CRD: keeps a set of nullable items", always, definition("c.example", setOf({ ...text, nullable: true }))),
  row(
    "CRD: trades an unpruned default",
    always,
    definition("d.example", unpruned("a")),
    definition("d.example", unpruned("b")),
  ),
  row("CRD: keeps unknown fields and no structure", always, definition("e.example", {}, {}, keepsUnknown)),
  row(
    "CRD: prunes with no structure",
    never,
    definition("f.example", {}, {}, keepsUnknown),
    definition("f.example", {}),
  ),
  row(
    "CRD: keeps unknown fields and no schema",
    always,
    definition("g.example", {}, { schema: undefined }, keepsUnknown),
  ),
  row(
    "CRD: keeps unknown fields and gains a default",
    never,
    definition("h.example", text, {}, keepsUnknown),
    definition("h.example", { ...text, default: "a" }, {}, keepsUnknown),
  ),
  row(
    "CRD: keeps too many selectable fields",
    from(35),
    definition(
      "i.example",
      { type: "object", properties: Object.fromEntries(nine.map((name) => [name, text])) },
      { selectableFields: nine.map((name) => ({ jsonPath: `.spec.${name}` })) },
    ),
  ),
];

export const cases: readonly Case[] = [
  ...pods,
  ...workloads,
  ...autoscalers,
  ...networking,
  ...others,
  ...admission,
  ...deviceAllocation,
  ...definitions,
];
