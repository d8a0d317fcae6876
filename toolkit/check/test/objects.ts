export const configMap = (metadata = {}, rest = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "a", ...metadata },
  ...rest,
});

export const pod = (container = {}, spec = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "a" },
  spec: { containers: [{ name: "app", image: "app:1", ...container }], ...spec },
});

export const deployment = (spec = {}, container = {}, labels = { app: "a" }) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "a" },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod(container).spec }, ...spec },
});

export const job = (spec = {}) => ({
  apiVersion: "batch/v1",
  kind: "Job",
  metadata: { name: "a" },
  spec: { template: { spec: pod({}, { restartPolicy: "Never" }).spec }, ...spec },
});

export const policy = (...expressions) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: "a" },
  spec: {
    matchConstraints: {
      resourceRules: [{ apiGroups: ["none.example"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["x"] }],
    },
    validations: expressions.map((expression) => ({ expression })),
  },
});

const text = { type: "string" };
const fields = (properties) => ({ type: "object", properties });

export const kettles = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "kettles.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Kettle", plural: "kettles" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        subresources: { status: {} },
        schema: {
          openAPIV3Schema: fields({
            spec: fields({
              litres: { type: "integer", maximum: 3 },
              colour: { ...text, default: "white" },
              note: { ...text, nullable: true },
              lid: fields({ hinge: text }),
              metadata: fields({ maker: text }),
              tags: { type: "object", additionalProperties: text },
              extra: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
            }),
            status: fields({ phase: text }),
          }),
        },
      },
    ],
  },
};

export const kettle = (spec, rest = {}) => ({
  apiVersion: "example.com/v1",
  kind: "Kettle",
  metadata: { name: "a" },
  spec,
  ...rest,
});
