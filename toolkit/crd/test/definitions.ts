import type { Schema } from "../src/schema.js";

export const text: Schema = { type: "string" };
export const integer: Schema = { type: "integer" };
export const number: Schema = { type: "number" };
export const anyJson: Schema = { "x-kubernetes-preserve-unknown-fields": true };
export const intOrString: Schema = { "x-kubernetes-int-or-string": true };

export const object = (properties: Record<string, Schema>, more?: Schema): Schema => ({
  type: "object",
  properties,
  ...more,
});
export const list = (items: Schema, more?: Schema): Schema => ({ type: "array", items, ...more });
export const map = (values: Schema | true, more?: Schema): Schema => ({
  type: "object",
  additionalProperties: values,
  ...more,
});
export const set = (items: Schema, more?: Schema): Schema => list(items, { "x-kubernetes-list-type": "set", ...more });

export const keyed = (key: string, others: Record<string, Schema>, more?: Schema): Schema =>
  list(object({ [key]: { ...text, maxLength: 20 }, ...others }, { required: [key] }), {
    "x-kubernetes-list-type": "map",
    "x-kubernetes-list-map-keys": [key],
    ...more,
  });

type Rule = NonNullable<Schema["x-kubernetes-validations"]>[number];

export const rules = (...all: (string | Rule)[]): Schema => ({
  "x-kubernetes-validations": all.map((rule) => (typeof rule === "string" ? { rule } : rule)),
});

/** A CustomResourceDefinition with one version, `v1`. */
export function definition(kind: string, schema: Schema, version: object = {}) {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: schema }, ...version }],
    },
  };
}
