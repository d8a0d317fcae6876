import { Deployment } from "@kubewright/apps-v1";
import { leaseRules, rbacRules } from "@kubewright/controller";
import { type Container, Namespace, ServiceAccount } from "@kubewright/core-v1";
import { ClusterRole, ClusterRoleBinding, Role, RoleBinding } from "@kubewright/rbac-v1";
import { Site } from "./site.js";
import { siteController } from "./site-controller.js";

const name = "site-operator";
const metadata = { name, namespace: name };
const labels = { "app.kubernetes.io/name": name };
const subjects = [{ kind: "ServiceAccount", ...metadata }] as const;
const apiGroup = "rbac.authorization.k8s.io";

const operator: Container = {
  name: "operator",
  image: "example.com/site-operator:1.0.0",
  env: [{ name: "POD_IP", valueFrom: { fieldRef: { fieldPath: "status.podIP" } } }],
  ports: [{ name: "health", containerPort: 8081 }],
  livenessProbe: { httpGet: { path: "/healthz", port: "health" } },
  readinessProbe: { httpGet: { path: "/readyz", port: "health" } },
  resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: "512Mi" } },
  securityContext: {
    runAsNonRoot: true,
    allowPrivilegeEscalation: false,
    capabilities: { drop: ["ALL"] },
    seccompProfile: { type: "RuntimeDefault" },
  },
};

export const manifests = [
  Site.definition,
  Namespace.create({ metadata: { name, labels: { "pod-security.kubernetes.io/enforce": "restricted" } } }),
  ServiceAccount.create({ metadata }),
  ClusterRole.create({ metadata: { name }, rules: rbacRules(Site, siteController) }),
  ClusterRoleBinding.create({ metadata: { name }, subjects, roleRef: { apiGroup, kind: "ClusterRole", name } }),
  Role.create({ metadata, rules: leaseRules(name) }),
  RoleBinding.create({ metadata, subjects, roleRef: { apiGroup, kind: "Role", name } }),
  Deployment.create({
    metadata,
    spec: {
      replicas: 2,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { serviceAccountName: name, containers: [operator] } },
    },
  }),
];
