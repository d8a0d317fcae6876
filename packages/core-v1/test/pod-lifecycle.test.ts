import { UNKNOWN } from "@kubewright/core-utils";
import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { Pod, ReplicationController } from "../src/generated/index.js";
import { app, type Case, pod } from "./pod-cases.js";

const options = { kubernetesVersion: "1.34" };
const defaulted = (spec: object, metadata?: object, kubernetesVersion = "1.34") =>
  Pod.withDefaults(pod(spec, metadata) as Pod, { kubernetesVersion });

describe("defaults", () => {
  const digest = `@sha256:${"a".repeat(64)}`;
  it.each([
    ["app", "Always"],
    ["example.com:5000/a/b", "Always"],
    [`app:latest${digest}`, "Always"],
    [`app${digest}`, "IfNotPresent"],
    ["app:1", "IfNotPresent"],
    ["App", "IfNotPresent"],
    ["app:latest@sha256:a", "IfNotPresent"],
    ["a".repeat(64), "IfNotPresent"],
  ])("pulls %s %s", (image, policy) => {
    expect(defaulted({ containers: [{ ...app, image }] }).spec.containers[0]?.imagePullPolicy).toBe(policy);
  });

  it("gives a Pod what a template does not get", () => {
    const spec = {
      hostNetwork: true,
      terminationGracePeriodSeconds: -5,
      resources: { limits: { cpu: 4, memory: "1Gi" } },
      containers: [{ ...app, ports: [{ containerPort: 80 }], resources: { limits: { cpu: "0.0001" } } }],
    };
    expect(defaulted(spec).spec).toMatchObject({
      enableServiceLinks: true,
      terminationGracePeriodSeconds: 1,
      resources: { requests: { cpu: "1m", memory: "1Gi" } },
      containers: [{ ports: [{ hostPort: 80 }], resources: { requests: { cpu: "1m" } } }],
    });
  });

  it("copies an AppArmor profile to an annotation up to 1.33", () => {
    const spec = { securityContext: { appArmorProfile: { type: "Unconfined" } } };
    expect(defaulted(spec, {}, "1.33").metadata.annotations).toEqual({
      "container.apparmor.security.beta.kubernetes.io/app": "unconfined",
    });
    expect(defaulted(spec).metadata.annotations).toBeUndefined();
  });
});

const hard = "requiredDuringSchedulingIgnoredDuringExecution";
const onNodes = (...keys: string[]) => ({
  nodeAffinity: {
    [hard]: { nodeSelectorTerms: [{ matchExpressions: keys.map((key) => ({ key, operator: "Exists" })) }] },
  },
});

describe("updates", () => {
  const spec = {
    activeDeadlineSeconds: 60,
    tolerations: [{ operator: "Exists" }],
    schedulingGates: [{ name: "a" }],
    nodeSelector: { a: "b" },
    affinity: onNodes("a"),
  };
  it.each<Case>([
    [{ containers: [{ ...app, image: "example.com/app:2" }], activeDeadlineSeconds: 30, schedulingGates: [] }],
    [
      {
        tolerations: [{ key: "a" }, { operator: "Exists" }],
        nodeSelector: { a: "b", c: "d" },
        affinity: onNodes("a", "b"),
      },
    ],
    [{ containers: [{ ...app, args: ["a"] }] }, "spec Forbidden"],
    [{ containers: [app, { ...app, name: "b" }] }, "spec.containers Forbidden"],
    [{ activeDeadlineSeconds: 61 }, "spec.activeDeadlineSeconds Invalid"],
    [{ activeDeadlineSeconds: undefined }, "spec.activeDeadlineSeconds Invalid"],
    [{ tolerations: [] }, "spec.tolerations Forbidden"],
    [{ schedulingGates: [{ name: "b" }] }, "spec.schedulingGates[0].name Forbidden"],
    [{ nodeSelector: { a: "c" } }, "spec.nodeSelector Invalid"],
    [{ affinity: onNodes("b", "a") }, `spec.affinity.nodeAffinity.${hard}.nodeSelectorTerms[0] Invalid`],
    [{ volumes: [{ name: "tools", image: {} }] }],
  ])("judges the change %j", (change, ...expected) => {
    expect(causes(Pod.validateUpdate(pod(spec), pod({ ...spec, ...change }), options))).toEqual(expected);
  });

  it("lets a manifest leave out the tolerations that admission adds", () => {
    const tolerations = [{ key: "node.kubernetes.io/not-ready", operator: "Exists", effect: "NoExecute" }];
    expect(causes(Pod.validateUpdate(pod({ tolerations }), pod(), options))).toEqual([]);
    expect(
      causes(Pod.validateUpdate(pod({ tolerations }), pod({ tolerations: [{ operator: "Exists" }] }), options)),
    ).toEqual(["spec.tolerations Forbidden"]);
  });

  it("keeps the choice of nodes fixed without a gate", () => {
    expect(causes(Pod.validateUpdate(pod(), pod({ nodeSelector: { a: "b" } }), options))).toEqual(["spec Forbidden"]);
  });

  it("takes an unchanged manifest whose selector gains expressions on create", () => {
    const affinity = { podAffinity: { [hard]: [{ topologyKey: "zone", labelSelector: {}, matchLabelKeys: ["a"] }] } };
    const manifest = pod({ affinity }, { labels: { a: "b" } });
    expect(Pod.validateUpdate(manifest, manifest).issues).toEqual([]);
  });
});

describe("what is not known", () => {
  const mount = { name: "data", mountPath: "/data" };
  it.each<Case>([
    [
      {
        containers: [{ name: "app", volumeMounts: [mount], resources: { requests: { "hugepages-2Mi": "2Mi" } } }],
        dnsPolicy: "None",
      },
    ],
    [{ initContainers: [{ name: "proxy", livenessProbe: { periodSeconds: 5 } }] }],
    [
      { containers: [{ name: "app", volumeMounts: [{ ...mount, subPath: "/a" }] }] },
      "spec.containers[0].volumeMounts.subPath Invalid",
    ],
    [
      { containers: [{ name: "app", resources: { requests: { cpu: 2 }, limits: { cpu: 1 } } }] },
      "spec.containers[0].resources.requests Invalid",
    ],
    [{ containers: [{ name: "app", resources: { requests: { cpu: "1.0002" }, limits: { cpu: "1.0001" } } }] }],
    [{ dnsConfig: { nameservers: ["a"] } }, "spec.dnsConfig.nameservers[0] Invalid"],
    [{ volumes: [{ name: "a", configMap: { defaultMode: 999 } }] }, "spec.volumes[0].configMap.defaultMode Invalid"],
  ])("judges the patch %j", (spec, ...expected) => {
    expect(causes(Pod.validate({ metadata: { name: "shop" }, spec }, { partial: true }))).toEqual(expected);
  });

  it.each<Case>([
    [{ volumes: UNKNOWN }],
    [{ containers: [{ ...app, volumeMounts: [UNKNOWN] }] }],
    [{ volumes: [{ name: UNKNOWN }] }],
    [
      { volumes: [{ name: "logs", secret: { secretName: UNKNOWN } }] },
      "spec.containers[0].volumeMounts[0].name NotFound",
    ],
  ])("looks for a mount's volume in case %#", (spec, ...expected) => {
    const containers = [{ ...app, image: UNKNOWN, volumeMounts: [mount] }];
    expect(causes(Pod.validate(pod({ containers, ...spec })))).toEqual(expected);
  });
});

const template = { metadata: { labels: { a: "b" } }, spec: { containers: [app] } };

it.each<Case>([
  [{}],
  [{ template: undefined }, "spec.selector Required", "spec.template Required"],
  [{ selector: { a: "c" }, replicas: -1 }, "spec.replicas Invalid", "spec.template.metadata.labels Invalid"],
  [
    {
      template: {
        ...template,
        spec: { containers: [{ ...app, image: " " }], restartPolicy: "Never", activeDeadlineSeconds: 1 },
      },
    },
    "spec.template.spec.activeDeadlineSeconds Forbidden",
    "spec.template.spec.restartPolicy NotSupported",
  ],
])("judges the ReplicationController %j", (spec, ...expected) => {
  expect(
    causes(ReplicationController.validate({ metadata: { name: "shop" }, spec: { template, ...spec } }, options)),
  ).toEqual(expected);
});

it("asks for no selector while a ReplicationController's template is not known", () => {
  expect(ReplicationController.validate({ metadata: { name: "shop" }, spec: { template: UNKNOWN } }).issues).toEqual(
    [],
  );
});
