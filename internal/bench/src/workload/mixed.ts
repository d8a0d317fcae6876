/** The mixture of kinds that public repositories hold. docs/performance.md says where the shares come from. */
import { anyDeployment, daemonSet, pod, replicationController, statefulSet } from "./mixed-workloads.js";
import { configMap, type Identity, identity, ingress } from "./objects.js";

type Maker = (app: number) => object;

const kindOf =
  (apiVersion: string, kind: string, body: (app: Identity, index: number) => object = () => ({})): Maker =>
  (index) => {
    const app = identity(index);
    return { apiVersion, kind, metadata: { name: app.name, labels: app.selector }, ...body(app, index) };
  };

const RBAC = "rbac.authorization.k8s.io";
const ADMISSION = "admissionregistration.k8s.io/v1";

const rules = ({ name }: Identity) => ({
  rules: [
    { apiGroups: [""], resources: ["pods", "services", "endpoints"], verbs: ["get", "list", "watch"] },
    { apiGroups: ["apps"], resources: ["deployments"], resourceNames: [name], verbs: ["get", "patch"] },
  ],
});
const grant =
  (kind: string) =>
  ({ name, metadata: { namespace } }: Identity) => ({
    roleRef: { apiGroup: RBAC, kind, name },
    subjects: [{ kind: "ServiceAccount", name, namespace }],
  });

const service = kindOf("v1", "Service", ({ selector, port }, index) => ({
  spec: {
    type: ["ClusterIP", "ClusterIP", "NodePort", "LoadBalancer"][index % 4],
    selector,
    ports: [{ name: "http", port: 80, targetPort: index % 2 === 0 ? port : "http" }],
  },
}));
const networkPolicy = kindOf("networking.k8s.io/v1", "NetworkPolicy", ({ selector, labels, role, port }) => ({
  spec: {
    podSelector: { matchLabels: labels },
    policyTypes: ["Ingress", "Egress"],
    ingress: [
      {
        from: [{ podSelector: { matchLabels: { role } } }, { podSelector: { matchLabels: selector } }],
        ports: [{ port, protocol: "TCP" }],
      },
    ],
    egress: [{}],
  },
}));
const claim = kindOf("v1", "PersistentVolumeClaim", (_, index) => ({
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: `${1 + (index % 90)}Gi` } } },
}));
const volume = kindOf("v1", "PersistentVolume", ({ name }) => ({
  spec: { accessModes: ["ReadWriteMany"], capacity: { storage: "5Gi" }, nfs: { server: "files", path: `/${name}` } },
}));
const storageClass = kindOf("storage.k8s.io/v1", "StorageClass", ({ role }) => ({
  provisioner: "disks.example.com",
  parameters: { pool: role },
}));
const endpoints = kindOf("v1", "Endpoints", ({ port }, index) => ({
  subsets: [{ addresses: [{ ip: `10.1.0.${1 + (index % 250)}` }], ports: [{ port }] }],
}));
const endpointSlice = kindOf("discovery.k8s.io/v1", "EndpointSlice", ({ port }, index) => ({
  addressType: "IPv4",
  endpoints: [{ addresses: [`10.2.0.${1 + (index % 250)}`] }],
  ports: [{ name: "http", port }],
}));
const budget = kindOf("policy/v1", "PodDisruptionBudget", ({ labels }) => ({
  spec: { maxUnavailable: 1, selector: { matchLabels: labels } },
}));
const autoscaler = kindOf("autoscaling/v2", "HorizontalPodAutoscaler", ({ name }) => ({
  spec: {
    scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name },
    maxReplicas: 8,
    metrics: [{ type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 70 } } }],
  },
}));
const apiService = kindOf("apiregistration.k8s.io/v1", "APIService", ({ name, metadata: { namespace } }) => ({
  metadata: { name: `v1.${name}.example.com` },
  spec: {
    group: `${name}.example.com`,
    version: "v1",
    groupPriorityMinimum: 100,
    versionPriority: 10,
    service: { name, namespace },
  },
}));
const policy = kindOf(ADMISSION, "ValidatingAdmissionPolicy", ({ role }, index) => ({
  spec: {
    matchConstraints: {
      resourceRules: [{ apiGroups: ["apps"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["deployments"] }],
    },
    validations: [
      { expression: `!has(object.spec.replicas) || object.spec.replicas <= ${2 + (index % 9)}` },
      { expression: `object.spec.template.spec.containers.all(c, c.image.matches('^example[.]com/${role}:.+$'))` },
    ],
  },
}));
const policyBinding = kindOf(ADMISSION, "ValidatingAdmissionPolicyBinding", ({ name }) => ({
  spec: { policyName: name, validationActions: ["Deny"] },
}));

/** How many of every 500 objects each kind makes up. */
const SHARES: readonly (readonly [number, Maker])[] = [
  [142, service],
  [98, anyDeployment],
  [48, pod],
  [32, replicationController],
  [26, kindOf("v1", "Namespace")],
  [25, kindOf("v1", "ServiceAccount")],
  [21, networkPolicy],
  [18, claim],
  [17, storageClass],
  [13, kindOf(`${RBAC}/v1`, "ClusterRoleBinding", grant("ClusterRole"))],
  [12, kindOf(`${RBAC}/v1`, "ClusterRole", rules)],
  [7, configMap],
  [6, kindOf(`${RBAC}/v1`, "RoleBinding", grant("Role"))],
  [5, volume],
  [4, statefulSet],
  [4, daemonSet],
  [4, kindOf(`${RBAC}/v1`, "Role", rules)],
  [4, endpointSlice],
  [3, budget],
  [2, ingress],
  [2, autoscaler],
  [2, apiService],
  [2, endpoints],
  [2, policy],
  [1, policyBinding],
];

// Each kind is spread evenly over a round of 500.
const ROUND = SHARES.flatMap(([share, make]) =>
  Array.from({ length: share }, (_, n) => ({ at: n / share, make, n })),
).sort((a, b) => a.at - b.at);

/** `count` valid objects of 25 kinds, all different. */
export function* mixedObjects(count: number): Generator<object> {
  for (let made = 0; made < count; made++) {
    const { make, n } = ROUND[made % ROUND.length] as (typeof ROUND)[number];
    yield make(n + 151 * Math.floor(made / ROUND.length));
  }
}
