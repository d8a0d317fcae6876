import type { Deployment } from "@kubewright/apps-v1";
import type { ConfigMap, Secret, Service, ServiceAccount } from "@kubewright/core-v1";

const roles = ["web", "api", "worker", "billing", "search", "mailer", "gateway"];

type Labels = Record<string, string>;

/** What the objects of one app share. */
export interface Identity {
  readonly name: string;
  readonly role: string;
  readonly version: string;
  readonly selector: Labels;
  readonly labels: Labels;
  readonly metadata: { name: string; namespace: string; labels: Labels; annotations: Labels };
  readonly port: number;
}

/** Names and values vary, so that remembering earlier ones wins little. */
export function identity(app: number): Identity {
  const role = roles[app % roles.length] ?? "web";
  const name = `${role}-${app}`;
  const version = `${1 + (app % 4)}.${app % 23}.${app % 11}`;
  const selector = { "app.kubernetes.io/name": name };
  const labels = { ...selector, "app.kubernetes.io/component": role, "app.kubernetes.io/version": version };
  const metadata = { name, namespace: `team-${app % 40}`, labels, annotations: { "example.com/owner": role } };
  return { name, role, version, selector, labels, metadata, port: 8000 + (app % 100) };
}

export function deployment(app: number): Deployment {
  const { name, role, version, selector, labels, metadata, port } = identity(app);
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata,
    spec: {
      replicas: 1 + (app % 5),
      selector: { matchLabels: selector },
      template: {
        metadata: { labels, annotations: { "prometheus.io/port": `${port}` } },
        spec: {
          serviceAccountName: name,
          containers: [
            {
              name: role,
              image: `registry.example.com/shop/${role}:${version}`,
              args: [`--port=${port}`, "--config=/etc/app/settings.ini"],
              ports: [{ name: "http", containerPort: port }],
              env: [
                { name: "LOG_LEVEL", value: app % 3 === 0 ? "debug" : "info" },
                { name: "POD_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
                { name: "SESSION_KEY", valueFrom: { secretKeyRef: { name, key: "session-key" } } },
              ],
              resources: {
                requests: { cpu: `${50 + (app % 400)}m`, memory: `${64 + (app % 192)}Mi` },
                limits: { memory: `${256 + (app % 512)}Mi` },
              },
              readinessProbe: { httpGet: { path: "/ready", port: "http" }, periodSeconds: 5 },
              livenessProbe: { httpGet: { path: "/live", port: "http" }, initialDelaySeconds: 10 },
              securityContext: { runAsNonRoot: true, allowPrivilegeEscalation: false },
              volumeMounts: [{ name: "settings", mountPath: "/etc/app", readOnly: true }],
            },
          ],
          volumes: [{ name: "settings", configMap: { name } }],
        },
      },
    },
  };
}

function service(app: number): Service {
  const { metadata, selector } = identity(app);
  const ports = [{ name: "http", port: 80, targetPort: "http" }];
  return { apiVersion: "v1", kind: "Service", metadata, spec: { selector, ports } };
}

export function configMap(app: number): ConfigMap {
  const { name, metadata, port } = identity(app);
  const settings = `[server]\nname = ${name}\nport = ${port}\n\n[cache]\nseconds = ${30 + (app % 600)}\n`;
  return { apiVersion: "v1", kind: "ConfigMap", metadata, data: { "settings.ini": settings, region: "eu-west" } };
}

function secret(app: number): Secret {
  const { name, metadata } = identity(app);
  return {
    apiVersion: "v1",
    kind: "Secret",
    metadata,
    type: "Opaque",
    data: { "session-key": btoa(`sample ${name}`) },
  };
}

function serviceAccount(app: number): ServiceAccount {
  const { metadata } = identity(app);
  return { apiVersion: "v1", kind: "ServiceAccount", metadata, automountServiceAccountToken: false };
}

export function ingress(app: number): object {
  const { name, metadata } = identity(app);
  const host = `${name}.example.com`;
  const paths = [{ path: "/", pathType: "Prefix", backend: { service: { name, port: { name: "http" } } } }];
  const spec = { tls: [{ hosts: [host], secretName: `${name}-tls` }], rules: [{ host, http: { paths } }] };
  return { apiVersion: "networking.k8s.io/v1", kind: "Ingress", metadata, spec };
}

const makers = [deployment, service, configMap, secret, serviceAccount, ingress];

/** `count` valid objects: one app after another, each with one object of every kind above. */
export function* ordinaryObjects(count: number): Generator<object> {
  for (let app = 0, made = 0; made < count; app++) {
    for (const make of makers.slice(0, count - made)) yield make(app);
    made += makers.length;
  }
}
