import { createHash } from "node:crypto";
import { Deployment } from "@kubewright/apps-v1";
import { ConfigMap, type Container, Namespace, Service, ServiceAccount } from "@kubewright/core-v1";
import { Ingress, NetworkPolicy } from "@kubewright/networking-v1";
import { PodDisruptionBudget } from "@kubewright/policy-v1";

const version = process.env.STOREFRONT_VERSION ?? "2.4.1";
const name = "storefront";
const labels = { "app.kubernetes.io/name": name };
const metadata = { name, namespace: "web-shop", labels };
const selector = { matchLabels: labels };

export const namespace = Namespace.create({
  metadata: { name: metadata.namespace, labels: { "pod-security.kubernetes.io/enforce": "baseline" } },
});

export const account = ServiceAccount.create({ metadata, automountServiceAccountToken: false });

export const settings = ConfigMap.create({ metadata, data: { CURRENCY: "EUR", PAGE_SIZE: "24" } });

const web: Container = {
  name: "web",
  image: `example.com/shop/storefront:${version}`,
  ports: [{ name: "http", containerPort: 8080 }],
  envFrom: [{ configMapRef: { name } }],
  readinessProbe: { httpGet: { path: "/ready", port: "http" } },
  resources: { requests: { cpu: "250m", memory: "128Mi" }, limits: { memory: "256Mi" } },
  securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, runAsNonRoot: true },
};

// A change to the settings changes this annotation, and so restarts the Pods.
const annotations = {
  "example.com/settings": createHash("sha256").update(JSON.stringify(settings.data)).digest("hex"),
};

// It leaves `replicas` to whoever scales it, such as sale.ts.
export const deployment = Deployment.create({
  metadata,
  spec: {
    selector,
    template: { metadata: { labels, annotations }, spec: { serviceAccountName: name, containers: [web] } },
  },
});

export const budget = PodDisruptionBudget.create({ metadata, spec: { selector, maxUnavailable: 1 } });

export const service = Service.create({
  metadata,
  spec: { selector: labels, ports: [{ name: "http", port: 80, targetPort: "http" }] },
});

const backend = { service: { name, port: { name: "http" } } };

export const ingress = Ingress.create({
  metadata,
  spec: { rules: [{ host: "shop.example.com", http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }] },
});

const ingressController = { namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "ingress" } } };

export const policy = NetworkPolicy.create({
  metadata,
  spec: { podSelector: selector, ingress: [{ from: [ingressController], ports: [{ port: "http" }] }] },
});
