/** A definition of some 150 kB, most of it descriptions, as those of cloud providers are. */
export function largeDefinition(index: number): object {
  const group = `service-${index}.example.com`;
  const fields = (count: number, schema: (name: string) => object) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`field${n}`, schema(`field ${n} of ${group}`)]));
  const leaf = (name: string) => ({
    type: "string",
    maxLength: 253,
    description: `The value of ${name}. It is read when the resource is made, and again whenever it changes.`,
  });
  const spec = { type: "object", properties: fields(30, () => ({ type: "object", properties: fields(21, leaf) })) };
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `buckets.${group}` },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind: "Bucket", plural: "buckets" },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  };
}

/** An object of `largeDefinition(index)`. */
export function bucket(index: number): object {
  const spec = { field0: { field1: "eu-west" } };
  return { apiVersion: `service-${index}.example.com/v1`, kind: "Bucket", metadata: { name: "photos" }, spec };
}
