import { Deployment } from "@kubewright/apps-v1";
import { readinessOf } from "@kubewright/client";
import type { ControllerOptions } from "@kubewright/controller";
import { Service } from "@kubewright/core-v1";
import type { Site } from "./site.js";

export const siteController: ControllerOptions<typeof Site> = {
  owns: [Deployment, Service],
  async reconcile(site, { cluster, own, setStatus, condition, event }) {
    const { image, replicas, resources } = site.spec;
    const labels = { "example.com/site": site.metadata.name };
    const metadata = { name: site.metadata.name, labels };
    const template = { metadata: { labels }, spec: { containers: [{ name: "web", image, resources }] } };
    const deployment = Deployment.create({ metadata, spec: { replicas, selector: { matchLabels: labels }, template } });
    const service = Service.create({ metadata, spec: { selector: labels, ports: [{ port: 80, targetPort: 8080 }] } });

    const live = await cluster.apply(own(deployment), { force: true });
    await cluster.apply(own(service), { force: true });

    const { state, message } = readinessOf(live);
    const reason = { ready: "Up", pending: "RollingOut", failed: "RolloutFailed" }[state];
    const ready = condition({ type: "Ready", status: state === "ready" ? "True" : "False", reason, message });
    await setStatus({ replicas: live.status?.replicas ?? 0, conditions: [ready] });
    if (ready.status !== site.status?.conditions[0]?.status) await event({ reason, message });
  },
};
