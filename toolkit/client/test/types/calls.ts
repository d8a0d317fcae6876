// Compiled, never run.
import { Deployment } from "@kubewright/apps-v1";
import { type Cluster, isConflict, isNotFound } from "@kubewright/client";
import { ConfigMap } from "@kubewright/core-v1";
import { parseManifests } from "@kubewright/manifests";

export async function calls(cluster: Cluster, error: unknown): Promise<void> {
  const web = await cluster.get(Deployment, "web");
  web.metadata.uid satisfies string;
  web.spec?.replicas satisfies number | undefined;
  // @ts-expect-error A Deployment has no data.
  web.data;
  (await cluster.replace(web)).metadata.resourceVersion satisfies string;
  (await cluster.wait(web, { until: ({ status }) => status?.replicas === 3 })).kind satisfies "Deployment";
  (await cluster.apply(Deployment.patch({ metadata: { name: "web" }, spec: { replicas: 3 } }))).metadata
    .uid satisfies string;
  (await cluster.apply({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, size: 1 }))
    .size satisfies number;
  await cluster.diff({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", finalizers: [] }, data: {} });
  await cluster.validate({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: {} });
  await cluster.delete({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: {} });

  for await (const { data } of cluster.list(ConfigMap)) data satisfies Record<string, string> | undefined;
  for await (const { object } of cluster.watch(ConfigMap)) object.metadata.creationTimestamp satisfies string;
  for await (const item of cluster.list(await cluster.resource("example.com/v1", "Widget"))) {
    item.metadata.name satisfies string;
    item.spec satisfies unknown;
  }

  await cluster.patch(Deployment, "web", { type: "apply", body: { spec: { replicas: 3 } } });
  await cluster.patch(Deployment, "web", { type: "merge", body: { metadata: { labels: { old: null } } } });
  await cluster.patch(Deployment, "web", {
    type: "strategic",
    body: {
      metadata: { labels: { a: "b" } },
      spec: { template: { spec: { containers: [{ name: "a", $patch: "delete" }] } } },
    },
  });
  await cluster.patch(await cluster.resource("example.com/v1", "Widget"), "a", { type: "apply", body: { size: 2 } });
  await cluster.delete(web);
  // @ts-expect-error The field is misspelt.
  await cluster.patch(Deployment, "web", { type: "merge", body: { spec: { replica: 3 } } });
  // @ts-expect-error Only a strategic patch has directives.
  await cluster.patch(Deployment, "web", { type: "merge", body: { spec: { $patch: "replace" } } });
  // @ts-expect-error A JSON patch is a list of operations.
  await cluster.patch(Deployment, "web", { type: "json", body: { spec: {} } });
  // @ts-expect-error A kind needs a name.
  await cluster.delete(Deployment);

  for (const entry of parseManifests("")) {
    (await cluster.apply(entry)).metadata.uid satisfies string;
    if (!entry.error) await cluster.diff(await cluster.apply(entry.object));
  }
  await cluster.applyAll([
    web,
    ...parseManifests(""),
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, data: {} },
  ]);
  (await cluster.find(Deployment, "web"))?.spec?.replicas satisfies number | undefined;
  // @ts-expect-error It may be undefined.
  (await cluster.find(web)).metadata;
  // @ts-expect-error Only the metadata is there.
  for await (const item of cluster.listMetadata(ConfigMap)) item.data;
  await cluster.exec("web", ["ls"], { stdin: process.stdin, stdout: process.stdout });

  if (isNotFound(error)) error.status?.code satisfies number | undefined;
  else if (isConflict(error)) error.conflicts[0]?.manager satisfies string | undefined;
}
