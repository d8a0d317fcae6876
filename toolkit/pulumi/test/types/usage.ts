// Compiled, never run. Each @ts-expect-error fails the compilation unless its line is refused.
import * as appsV1 from "@kubewright/apps-v1";
import * as coreV1 from "@kubewright/core-v1";
import * as nodeV1 from "@kubewright/node-v1";
import {
  type LabelSelectorArgs,
  type ObjectMetaPatchArgs,
  Provider,
  type Resource,
  type ResourceArgs,
  resources,
  type SdkArgs,
} from "@kubewright/pulumi";
import * as pulumi from "@pulumi/pulumi";

const { RuntimeClass, RuntimeClassPatch, RuntimeClassList } = resources(nodeV1);
const { Deployment, DeploymentPatch } = resources(appsV1);
const provider = new Provider("cluster", { context: pulumi.output("a"), enableServerSideApply: true });

const gvisor: Resource<nodeV1.RuntimeClass> = new RuntimeClass(
  "gvisor",
  { handler: Promise.resolve("runsc") },
  { provider },
);
export const name: pulumi.Output<string> = gvisor.metadata.name;
export const handler: pulumi.Output<string> = RuntimeClass.get("runc", "runc").handler;
export const first: pulumi.Output<string> = new RuntimeClassList("all", { items: [{ handler: name }] }).items[0]
  .handler;

const selector: LabelSelectorArgs = { matchLabels: { app: name } };
const containers = [
  pulumi.output({ name: "web", image: "web" }),
  { name, image: name, ports: [{ containerPort: pulumi.output(80) }] },
];
const web = new Deployment("web", {
  metadata: gvisor.metadata,
  spec: { selector, template: { spec: { containers } } },
});
export const replicas: pulumi.Output<number> = web.spec.replicas;

const metadata: ObjectMetaPatchArgs = { name, ownerReferences: [{ uid: name }] };
new DeploymentPatch("scale", { metadata, spec: { replicas, template: { spec: { containers: [{ name }] } } } });
new RuntimeClassPatch("empty", {});
new RuntimeClass("made", nodeV1.RuntimeClass.create({ metadata: { name: "a" }, handler: "a" }));

const { Service, ConfigMap } = resources(coreV1);
const ports = [{ port: 80 }] as const;
const service = new Service("web", { spec: { ports } });
export const addresses: pulumi.Output<string>[] = [
  service.status.loadBalancer.ingress[0].ip,
  service.spec.clusterIP,
  service.status.apply((status) => status.loadBalancer.ingress[0].hostname),
  new ConfigMap("a").data.key,
];
export const mayBeAbsent: pulumi.Output<string | undefined> = service.spec.clusterIP;
export const whole: pulumi.Output<coreV1.ServiceSpec> = service.spec;
export const fromArgs = (args: ResourceArgs<appsV1.Deployment>) => new Deployment("a", args);

declare const text: string;
const pulled = { name: "web", image: "web", imagePullPolicy: text };
new Service("a", { spec: { type: text, ports: [{ port: 80, protocol: pulumi.output(text) }] } });
const fromSdk: SdkArgs<appsV1.Deployment> = { spec: { selector, template: { spec: { containers: [pulled] } } } };
new Deployment("a", fromSdk);
export class Web extends Deployment {}
// @ts-expect-error: a wrong literal, beside a plain string
new Service("a", { spec: { type: text, sessionAffinity: "Sticky" } });

// @ts-expect-error: handler is missing
new RuntimeClass("a", {});
// @ts-expect-error: a misspelt field
new RuntimeClass("a", { handler, scheduling: { node_selector: {} } });
// @ts-expect-error: a wrong enum value
new RuntimeClass("a", { handler, scheduling: { tolerations: [{ effect: "Never" }] } });
// @ts-expect-error: an Output of the wrong type
new RuntimeClass("a", { handler: replicas });
// @ts-expect-error: a list needs items
new RuntimeClassList("a", {});
// @ts-expect-error: the status is the server's
new DeploymentPatch("a", { status: {} });
