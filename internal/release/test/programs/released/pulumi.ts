import { deepStrictEqual, strictEqual } from "node:assert";
import * as coreV1 from "@kubewright/core-v1";
import { type Args, type ObjectMetaArgs, Provider, type Resource, resources } from "@kubewright/pulumi";
import * as pulumi from "@pulumi/pulumi";

const resolved = <T>(output: pulumi.Output<T>): Promise<T> => new Promise((resolve) => output.apply(resolve));

export async function main(): Promise<void> {
  const registered: string[] = [];
  await pulumi.runtime.setMocks({
    newResource({ type, name, inputs }) {
      registered.push(type);
      return { id: name, state: inputs };
    },
    call: () => ({}),
  });

  const { ConfigMap, Service, ServicePatch } = resources(coreV1, { kubernetesVersion: "1.34" });
  const provider = new Provider("cluster", { context: "staging" });
  const metadata: ObjectMetaArgs = { name: pulumi.output("web") };
  const port: Args<coreV1.ServicePort> = { port: Promise.resolve(80) };
  const flags: Resource<coreV1.ConfigMap> = new ConfigMap("flags", { metadata, data: { debug: "on" } }, { provider });
  const web = new Service("web", { metadata: { name: flags.metadata.name }, spec: { ports: [port] } }, { provider });
  const patch = new ServicePatch("label", { metadata: { name: web.metadata.name, labels: { app: "web" } } });

  const name: pulumi.Output<string> = web.metadata.name;
  strictEqual(await resolved(name), "web");
  strictEqual(await resolved(web.spec.apply((spec) => spec?.ports?.[0]?.port)), 80);
  await resolved(patch.urn);
  strictEqual(Service.isInstance(web), true);
  deepStrictEqual(registered, [
    "pulumi:providers:kubernetes",
    "kubernetes:core/v1:ConfigMap",
    "kubernetes:core/v1:Service",
    "kubernetes:core/v1:ServicePatch",
  ]);
}
