import { partOf } from "@kubewright/core-utils";
import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Container, PodSpec, PodTemplate, Probe, ResourceRequirements, Service } from "../src/generated/index.js";

const web = { name: "web", image: "nginx" };
const exec = { command: ["true"] };

it.each([
  {},
  { name: "Web" },
  { image: "" },
  { imagePullPolicy: "Sometimes" },
  { terminationMessagePolicy: "Pipe" },
  { ports: [{ containerPort: 70000 }, { containerPort: 80, name: "-", protocol: "HTTP" }] },
  { ports: [80, 81].map((containerPort) => ({ containerPort, hostPort: 80, name: "a" })) },
  { env: [{ name: "" }, { name: "A", value: "a", valueFrom: { fieldRef: { fieldPath: "spec.nope" } } }] },
  { envFrom: [{}] },
  { resources: { requests: { cpu: "2" }, limits: { cpu: "1", "example.com/gpu": "0.5" } } },
  { resizePolicy: [{ resourceName: "disk", restartPolicy: "NotRequired" }] },
  { livenessProbe: { exec, successThreshold: 2 }, readinessProbe: {}, startupProbe: { httpGet: { port: 0 } } },
  { lifecycle: { preStop: {}, postStart: { exec, httpGet: { port: 80 } } } },
  { lifecycle: { preStop: { sleep: { seconds: -1 } } } },
  { securityContext: { runAsUser: -1, privileged: true, allowPrivilegeEscalation: false } },
  { securityContext: { seccompProfile: { type: "Localhost" }, procMount: "Some" } },
  { volumeMounts: [{ name: "data", mountPath: "" }] },
  { volumeMounts: ["../a", "/b"].map((subPath) => ({ name: "data", mountPath: "/data", subPath })) },
  { volumeMounts: [{ name: "data", mountPath: "/data", mountPropagation: "Bidirectional" }] },
  { resources: { requests: { cpu: "1" }, limits: { cpu: "0.0001" } } },
  { imag: "nginx" },
])("judges a container as a pod would: %j", (change) => {
  const container = { ...web, ...change };
  const spec = { containers: [container], volumes: [{ name: "data" }] };
  const inPod = PodTemplate.validate({ metadata: { name: "a" }, template: { spec } });
  const errors = ({ issues }: typeof inPod, from: number) =>
    issues
      .flatMap(({ severity, path, reason }) => (severity === "error" ? `${path.slice(from)} ${reason}` : []))
      .sort();
  expect(inPod.valid).toBe(Object.keys(change).length === 0);
  expect(errors(Container.validate(container) as never, 0)).toEqual(errors(inPod, 4));
});

it("leaves to the pod what depends on the pod", () => {
  const container = {
    ...web,
    volumeMounts: [{ name: "data", mountPath: "/data" }],
    resources: { claims: [{ name: "gpu" }] },
    lifecycle: { preStop: { sleep: { seconds: 90 } } },
    securityContext: { procMount: "Unmasked" },
  };
  expect(Container.validate(container)).toEqual({ valid: true, issues: [], value: container });
  const inPod = PodSpec.validate({ containers: [container] });
  expect(causes(inPod)).toEqual([
    "containers[0].lifecycle.preStop.sleep Invalid",
    "containers[0].resources.claims[0] NotFound",
    "containers[0].securityContext.procMount Invalid",
  ]);
  // A StatefulSet could supply the volume.
  expect(warnings(inPod)).toEqual(["containers[0].volumeMounts[0].name"]);
});

it("takes what one of a part's places takes", () => {
  expect(causes(Container.validate({ ...web, restartPolicy: "Always" }, { kubernetesVersion: "1.33" }))).toEqual([]);
  expect(causes(Probe.validate({ exec, successThreshold: 2 }))).toEqual([]);
  expect(causes(Probe.validate({ exec, terminationGracePeriodSeconds: 5 }))).toEqual([]);
  expect(causes(Probe.validate({ exec, successThreshold: 2, terminationGracePeriodSeconds: 5 }))).toEqual([
    "successThreshold Invalid",
  ]);
});

it.each([undefined, null, "1", []])("refuses %j", (input) => {
  expect(ResourceRequirements.validate(input).issues).toMatchObject([{ code: "object/decode", path: [] }]);
});

it("says when it could not judge", () => {
  expect(Probe.validate({ exec }, { kubernetesVersion: "new" }).valid).toBe(false);
});

it("gives defaults, and a zod object with the rules", () => {
  expect(Probe.withDefaults({ httpGet: { port: 80 } })).toMatchObject({ httpGet: { path: "/" }, periodSeconds: 10 });
  expect(() => Probe.withDefaults({ periodSeconds: 0.5 })).toThrow(/^Probe is invalid:\n {2}periodSeconds: /);
  const unnamed = Container.schema.omit({ name: true });
  expect(unnamed.safeParse({ image: "nginx" }).success).toBe(true);
  expect(unnamed.safeParse({ image: "nginx", ports: [{ containerPort: 0 }] }).error?.issues).toMatchObject([
    { path: ["ports", 0, "containerPort"] },
  ]);
});

it("makes a part of any object in a kind", () => {
  const port = partOf(Service, ["spec", "ports", 0]);
  expect([{ port: 80 }, { port: 80, protocol: "HTTP" }].map((value) => causes(port.validate(value)))).toEqual([
    [],
    ["protocol NotSupported"],
  ]);
  expect(() => partOf(Service, ["spec", "prots", 0])).toThrow("spec.prots[0] leads to no object in a Service");
  expect(() => partOf(Service, ["status", "loadBalancer"])).toThrow("no parts");
});
