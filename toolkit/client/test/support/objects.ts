import { Deployment } from "@kubewright/apps-v1";
import { ConfigMap } from "@kubewright/core-v1";

export function configMap(name: string, data: Record<string, string> = {}, labels?: Record<string, string>): ConfigMap {
  return ConfigMap.create({ metadata: { name, labels }, data });
}

export function podTemplate(app: string) {
  return { metadata: { labels: { app } }, spec: { containers: [{ name: "app", image: "app:1" }] } };
}

export function deployment(name: string, spec: Partial<Deployment["spec"]> = {}): Deployment {
  return Deployment.create({
    metadata: { name },
    spec: { selector: { matchLabels: { app: name } }, template: podTemplate(name), ...spec },
  });
}

/** Defines `Widget` and its like, with any fields and a status subresource. */
export function definition(kind: string, plural = `${kind.toLowerCase()}s`) {
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1", served: true, storage: true, schema, subresources: { status: {} } }],
    },
  };
}
