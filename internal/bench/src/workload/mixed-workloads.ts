/** Workloads as repositories hold them: bare Pods from tutorials, hardened services, and agents with many mounts. */
import { deployment, identity } from "./objects.js";

function plainPodSpec(app: number): object {
  const { role, version, port } = identity(app);
  const container = { name: role, image: `example.com/${role}:${version}`, ports: [{ containerPort: port }] };
  if (app % 3 === 0) return { containers: [{ ...container, env: [{ name: "MODE", value: role }] }] };
  const source = [{ emptyDir: {} }, { nfs: { server: "10.0.0.9", path: `/exports/${role}` } }][app % 2];
  return {
    containers: [{ ...container, volumeMounts: [{ name: "data", mountPath: "/data" }] }],
    volumes: [{ name: "data", ...source }],
  };
}

function agentPodSpec(app: number): object {
  const { name, role, version, port } = identity(app);
  const folders = ["logs", "state", "certificates", "rules", "sockets", "spool"];
  const container = (part: string, index: number) => ({
    name: part,
    image: `registry.example.com/${role}/${part}:v${version}`,
    args: [`--listen=:${port + index}`, "--log-format=json", "--node=$(NODE)"],
    env: [{ name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } }],
    ports: [{ name: part, containerPort: port + index }],
    resources: { requests: { cpu: "10m", memory: `${20 + (app % 80)}Mi` }, limits: { cpu: 1, memory: "200Mi" } },
    securityContext: { readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    volumeMounts: folders.slice(index * 4).map((folder) => ({ name: folder, mountPath: `/var/${folder}` })),
  });
  return {
    serviceAccountName: name,
    nodeSelector: { "kubernetes.io/os": "linux" },
    tolerations: [{ key: "example.com/dedicated", operator: "Exists", effect: "NoSchedule" }],
    securityContext: { runAsUser: 1000 + app, fsGroup: 1000, seccompProfile: { type: "RuntimeDefault" } },
    containers: ["agent", "proxy"].map(container),
    volumes: folders.map((folder) => ({ name: folder, hostPath: { path: `/var/${folder}/${name}` } })),
  };
}

function controller(kind: string, app: number, podSpec: object, more: object = {}): object {
  const { metadata, selector, labels } = identity(app);
  const spec = { selector: { matchLabels: selector }, template: { metadata: { labels }, spec: podSpec }, ...more };
  return { apiVersion: "apps/v1", kind, metadata, spec };
}

export function anyDeployment(app: number): object {
  if (app % 8 === 7) return controller("Deployment", app, agentPodSpec(app));
  return app % 2 === 0 ? deployment(app) : controller("Deployment", app, plainPodSpec(app), { replicas: 2 });
}

export const daemonSet = (app: number): object =>
  controller("DaemonSet", app, agentPodSpec(app), { updateStrategy: { rollingUpdate: { maxUnavailable: "10%" } } });

export function statefulSet(app: number): object {
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: `${1 + (app % 50)}Gi` } } };
  const more = { serviceName: identity(app).name, volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }] };
  return controller("StatefulSet", app, agentPodSpec(app), more);
}

export function pod(app: number): object {
  const { name, role } = identity(app);
  return { apiVersion: "v1", kind: "Pod", metadata: { name, labels: { role } }, spec: plainPodSpec(app) };
}

export function replicationController(app: number): object {
  const { name, selector, labels } = identity(app);
  const spec = { replicas: 1 + (app % 3), selector, template: { metadata: { labels }, spec: plainPodSpec(app) } };
  return { apiVersion: "v1", kind: "ReplicationController", metadata: { name, labels }, spec };
}
