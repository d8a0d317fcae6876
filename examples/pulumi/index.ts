import * as appsV1 from "@kubewright/apps-v1";
import { Namespace as NamespaceKind, Service as ServiceKind } from "@kubewright/core-v1";
import { resources } from "@kubewright/pulumi";
import type { Output } from "@pulumi/pulumi";

const { Deployment } = resources(appsV1);
const { Namespace, Service } = resources({ Namespace: NamespaceKind, Service: ServiceKind });

// The provider makes up the names, so a preview does not know this one. The rest is checked all the same.
const namespace = new Namespace("shop").metadata.name;
const labels = { app: "storefront" };

new Deployment("storefront", {
  metadata: { namespace },
  spec: {
    replicas: 2,
    selector: { matchLabels: labels },
    template: {
      metadata: { labels },
      spec: {
        containers: [
          { name: "web", image: "example.com/shop/storefront:2.4.1", ports: [{ name: "http", containerPort: 8080 }] },
        ],
      },
    },
  },
});

const service = new Service("storefront", {
  metadata: { namespace },
  spec: { selector: labels, ports: [{ port: 80, targetPort: "http" }] },
});

export const serviceName: Output<string> = service.metadata.name;
