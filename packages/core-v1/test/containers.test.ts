import { warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Pod } from "../src/generated/index.js";
import { app, type Case, containerCauses, pod, type ReleaseCase, specCauses } from "./pod-cases.js";

const from = (valueFrom: object) => ({ env: [{ name: "A", valueFrom }] });
const divided = (resource: string, divisor: string) => from({ resourceFieldRef: { resource, divisor } });
const exec = { exec: { command: ["true"] } };
const gpu = (amount: string) => ({ "example.com/gpu": amount });

it.each<Case>([
  [{}],
  [{ name: "App", image: " a" }, "image Invalid", "name Invalid"],
  [{ image: undefined, imagePullPolicy: "always" }, "image Required", "imagePullPolicy NotSupported"],
  [
    { ports: [{ name: "a".repeat(16), hostPort: 65536 }] },
    "ports[0].containerPort Required",
    "ports[0].hostPort Invalid",
    "ports[0].name Invalid",
  ],
  [
    { ports: [1, 2].map((containerPort) => ({ name: "web", containerPort, hostPort: 80 })) },
    "ports[1].hostPort Duplicate",
    "ports[1].name Duplicate",
  ],
  [{ ports: ["TCP", "UDP"].map((protocol) => ({ protocol, containerPort: 53, hostPort: 53 })) }],
  [{ env: [{ name: "A=B" }, {}] }, "env[0].name Invalid", "env[1].name Required"],
  [from({}), "env[0].valueFrom Invalid"],
  [
    { env: [{ name: "A", value: "a", valueFrom: { fieldRef: { fieldPath: "spec.host" } } }] },
    "env[0].valueFrom Invalid",
  ],
  [from({ fieldRef: { fieldPath: "metadata.annotations['Example.com/A']" } })],
  [from({ fieldRef: { fieldPath: "metadata.labels['Example.com/A']" } }), "env[0].valueFrom.fieldRef Invalid"],
  [from({ fieldRef: { fieldPath: "status.phase" } }), "env[0].valueFrom.fieldRef.fieldPath NotSupported"],
  [from({ fieldRef: { fieldPath: "status.ip" } }), "env[0].valueFrom.fieldRef.fieldPath Invalid"],
  [from({ fieldRef: { apiVersion: "v2", fieldPath: "metadata.name" } }), "env[0].valueFrom.fieldRef.fieldPath Invalid"],
  [
    from({ secretKeyRef: { key: "a/b" } }),
    "env[0].valueFrom.secretKeyRef.key Invalid",
    "env[0].valueFrom.secretKeyRef.name Invalid",
  ],
  [divided("limits.memory", "1024Ki")],
  [divided("limits.cpu", "0.001")],
  [divided("limits.hugepages-2Mi", "1m"), "env[0].valueFrom.resourceFieldRef.divisor Invalid"],
  [divided("limits.cpu", "+1"), "env[0].valueFrom.resourceFieldRef.divisor Invalid"],
  [divided("limits.gpu", "3"), "env[0].valueFrom.resourceFieldRef.resource NotSupported"],
  [{ envFrom: [{ secretRef: { name: "keys-" } }] }],
  [{ envFrom: [{ prefix: "=" }] }, "envFrom Invalid", "envFrom[0].prefix Invalid"],
  [{ livenessProbe: { successThreshold: 2 } }, "livenessProbe Required", "livenessProbe.successThreshold Invalid"],
  [
    { readinessProbe: { ...exec, grpc: {}, terminationGracePeriodSeconds: 1 } },
    "readinessProbe.grpc Forbidden",
    "readinessProbe.terminationGracePeriodSeconds Invalid",
  ],
  [
    { startupProbe: { httpGet: { port: "80", httpHeaders: [{ name: "a b" }] } } },
    "startupProbe.httpGet.httpHeaders Invalid",
    "startupProbe.httpGet.port Invalid",
  ],
  [
    { lifecycle: { preStop: { sleep: { seconds: 31 } }, postStart: { sleep: { seconds: 30 } } } },
    "lifecycle.preStop.sleep Invalid",
  ],
  [{ resources: { requests: { cpu: "1001m" }, limits: { cpu: 1 } } }, "resources.requests Invalid"],
  [{ resources: { requests: { cpu: "1.0002" }, limits: { cpu: "1.0001" } } }],
  [
    { resources: { requests: { storage: 1, memory: -1 } } },
    "resources.requests[memory] Invalid",
    "resources.requests[storage] Invalid",
  ],
  [{ resources: { requests: gpu("1") } }, "resources.limits Required"],
  [
    { resources: { requests: gpu("500m"), limits: gpu("1") } },
    "resources.requests Invalid",
    "resources.requests[example.com/gpu] Invalid",
  ],
  [
    { resources: { requests: gpu("1"), limits: gpu("1Ei") } },
    "resources.limits[example.com/gpu] Invalid",
    "resources.requests Invalid",
  ],
  [{ resources: { limits: { "hugepages-2Mi": "4Mi" } } }, "resources Forbidden"],
  [
    { resources: { limits: { cpu: 1, "hugepages-2Mi": "3Mi" } } },
    "resources.limits[hugepages-2Mi] Invalid",
    "resources.requests[hugepages-2Mi] Invalid",
  ],
  [
    { resources: { claims: [{ name: "card" }, { name: "card", request: "a" }, {}] } },
    "resources.claims[0] NotFound",
    "resources.claims[1] Duplicate",
    "resources.claims[1] NotFound",
    "resources.claims[2] Required",
  ],
  [
    { resizePolicy: [{ resourceName: "gpu" }, { resourceName: "gpu" }] },
    "resizePolicy NotSupported",
    "resizePolicy Required",
    "resizePolicy[1] Duplicate",
  ],
])("judges the container %j", (container, ...expected) => {
  expect(containerCauses(container)).toEqual(expected);
});

const rule = { action: "Restart", exitCodes: { operator: "In", values: [42] } };

it.each<ReleaseCase>([
  [31, { env: [{ name: "1 a" }] }, "env[0].name Invalid"],
  [32, { env: [{ name: "1 a" }] }],
  [32, { lifecycle: { preStop: { sleep: {} } } }, "lifecycle.preStop.sleep Invalid"],
  [33, { lifecycle: { preStop: { sleep: {} } } }],
  [32, { resizePolicy: [{}] }],
  [33, { resources: { claims: [{}] } }],
  [33, { restartPolicy: "Never" }, "restartPolicy Forbidden"],
  [34, { restartPolicy: "Sometimes", restartPolicyRules: [{}] }],
  [35, { restartPolicy: "Never", restartPolicyRules: [rule] }],
  [
    35,
    { restartPolicyRules: [{ action: "RestartAllContainers" }] },
    "restartPolicy Required",
    "restartPolicyRules[0].action NotSupported",
    "restartPolicyRules[0].exitCodes Required",
  ],
  [36, { restartPolicy: "Never", restartPolicyRules: [{ ...rule, action: "RestartAllContainers" }] }],
  [34, from({ fileKeyRef: { key: "A", path: "a", volumeName: "files" } }), "env[0].valueFrom Invalid"],
  [
    35,
    from({ fileKeyRef: { key: "A", path: "a", volumeName: "files" } }),
    "env[0].valueFrom.fileKeyRef.volumeName NotFound",
  ],
])("in 1.%i judges the container %j", (release, container, ...expected) => {
  expect(containerCauses(container, {}, release)).toEqual(expected);
});

const setUp = { ...app, name: "set-up" };
const port = { containerPort: 80, hostPort: 80 };

it.each<Case>([
  [{ containers: [] }, "containers Required"],
  [
    { containers: [app, app], initContainers: [app] },
    "containers[1].name Duplicate",
    "initContainers[0].name Duplicate",
  ],
  [
    { initContainers: [{ ...setUp, readinessProbe: exec, lifecycle: {} }] },
    "initContainers[0].lifecycle Forbidden",
    "initContainers[0].readinessProbe Forbidden",
  ],
  [{ initContainers: [{ ...setUp, restartPolicy: "Always", readinessProbe: exec }] }],
  [{ initContainers: [{ ...setUp, lifecycle: { stopSignal: "SIGINT" } }] }],
  [{ containers: [{ ...app, ports: [port] }], initContainers: [{ ...setUp, ports: [port] }] }],
  [
    { initContainers: [setUp, { ...app, name: "b", ports: [port, port] }] },
    "initContainers[0].ports[1].hostPort Duplicate",
  ],
  [
    { ephemeralContainers: [{ ...setUp, targetContainerName: "b", ports: [] }] },
    "ephemeralContainers Forbidden",
    "ephemeralContainers[0].ports Forbidden",
    "ephemeralContainers[0].targetContainerName NotFound",
  ],
  [
    { hostNetwork: true, containers: [{ ...app, ports: [{ ...port, hostPort: 81 }] }] },
    "containers[0].ports[0].hostPort Invalid",
  ],
  [
    {
      restartPolicy: "Never",
      containers: [{ ...app, resizePolicy: [{ resourceName: "cpu", restartPolicy: "RestartContainer" }] }],
    },
    "containers[0].resizePolicy Invalid",
  ],
  [
    { resourceClaims: [{ name: "a" }, { name: "a", resourceClaimName: "A" }] },
    "resourceClaims[0] Invalid",
    "resourceClaims[1].name Duplicate",
    "resourceClaims[1].resourceClaimName Invalid",
  ],
  [{ overhead: { gpu: 1 } }, "overhead.limits[gpu] Invalid"],
  [
    { resources: { requests: { "ephemeral-storage": 1 }, claims: [] } },
    "resources.claims Forbidden",
    "resources.requests[ephemeral-storage] NotSupported",
  ],
  [
    {
      resources: { limits: { cpu: 1 } },
      containers: [{ ...app, resources: { requests: { cpu: 1 }, limits: { cpu: 2 } } }],
    },
    "resources.containers[0][cpu].limits Invalid",
  ],
  [
    {
      resources: { requests: { cpu: 2 } },
      initContainers: [
        { ...setUp, restartPolicy: "Always", resources: { requests: { cpu: 1 } } },
        { ...app, name: "b", resources: { requests: { cpu: 2 } } },
      ],
    },
    "resources.requests[cpu] Invalid",
  ],
  [
    {
      resources: { limits: { cpu: 1, "hugepages-2Mi": "2Mi" } },
      containers: [{ ...app, resources: { limits: { cpu: 1, "hugepages-2Mi": "4Mi" } } }],
    },
    "resources.containers[0][hugepages-2Mi].limits Invalid",
    "resources.limits[hugepages-2Mi] Invalid",
    "resources.requests[hugepages-2Mi] Invalid",
  ],
  [{ resources: {}, os: { name: "windows" } }, "resources Forbidden"],
])("judges the pod %j", (spec, ...expected) => {
  expect(specCauses(spec)).toEqual(expected);
});

it("warns of what apply refuses, and of thousandths of a byte", () => {
  const env = [{ name: "A" }, { name: "A" }];
  const ports = [{ containerPort: 80 }, { containerPort: 80, protocol: "TCP" }];
  const result = Pod.validate(
    pod({ containers: [{ ...app, env, ports, resources: { requests: { memory: "400m" } } }] }),
  );
  expect(result.valid).toBe(true);
  expect(warnings(result)).toEqual(
    ["env[1].name", "ports[1]", "resources.requests[memory]"].map((field) => `spec.containers[0].${field}`),
  );
});

it("stays quick on a very large pod", () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `v${index}`);
  const env = names.map((name) => ({ name, valueFrom: { fileKeyRef: { key: "A", path: "a", volumeName: name } } }));
  const volumeMounts = names.map((name) => ({ name, mountPath: `/${name}` }));
  const spec = { containers: [{ ...app, env, volumeMounts }], volumes: names.map((name) => ({ name })) };
  expect(Pod.validate(pod(spec)).issues).toEqual([]);
}, 20_000);
