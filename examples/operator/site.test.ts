import { Deployment } from "@kubewright/apps-v1";
import { controller } from "@kubewright/controller";
import { sandbox } from "@kubewright/sandbox";
import { expect, it, onTestFinished } from "vitest";
import { Site } from "./site.js";
import { siteController } from "./site-controller.js";

it("runs a site, and reports when it is up", async () => {
  const box = await sandbox({ objects: [Site.definition] });
  const { cluster } = box;
  const stop = new AbortController();
  const running = controller(cluster, Site, siteController).run({ signal: stop.signal });
  onTestFinished(async () => {
    stop.abort();
    await running;
    await box.close();
  });

  await cluster.apply(Site.create({ metadata: { name: "shop" }, spec: { image: "example.com/shop:1" } }));
  const { spec } = await cluster.wait(Deployment, "shop", { until: () => true });
  expect(spec.template.spec?.containers).toMatchObject([{ image: "example.com/shop:1" }]);

  // No Pod runs in a sandbox, so the test reports the rollout.
  const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
  await cluster.patch(Deployment, "shop", { type: "merge", body: { status } }, { subresource: "status" });
  const site = await cluster.wait(Site, "shop", { until: ({ status }) => status?.replicas === 1 });
  expect(site.status?.conditions).toMatchObject([{ type: "Ready", status: "True", observedGeneration: 1 }]);
});
