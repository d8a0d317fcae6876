const definition = (group: string, spec: object) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `sites.${group}` },
  spec: {
    group,
    scope: "Namespaced",
    names: { kind: "Site", plural: "sites" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { spec } } },
      },
    ],
  },
});

const properties = {
  host: { type: "string", pattern: "^[a-z.]+$" },
  replicas: { type: "integer", default: 1 },
  tier: { type: "string", enum: ["free", "paid"] },
};

export const plain = definition("plain.example.com", { type: "object", required: ["host"], properties });

export const withRule = (rule: string) =>
  definition("cel.example.com", { type: "object", properties, "x-kubernetes-validations": [{ rule }] });

export const withCel = withRule("self.replicas < 5");
