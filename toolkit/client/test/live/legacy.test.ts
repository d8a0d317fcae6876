import { Ingress, ServiceCIDR } from "@kubewright/networking-v1beta1";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import { describe, expect, it } from "vitest";
import { type ClusterWarning, isInvalid } from "../../src/index.js";
import { collect, connectTo, failure, suiteServer } from "../support/cluster.js";

const version = "1.21.2";

describe.runIf(await canRunLive(kubernetesPrograms(version)))(`Kubernetes ${version}`, () => {
  const server = suiteServer(() => ({ version }));

  it("takes the legacy Ingress from apply to delete, with the server's deprecation warning", async () => {
    const warnings: ClusterWarning[] = [];
    const cluster = await connectTo(server, { onWarning: (warning) => warnings.push(warning) });
    const ingress = Ingress.create({
      metadata: { name: "web" },
      spec: { backend: { serviceName: "web", servicePort: 80 } },
    });
    expect((await cluster.apply(ingress)).spec).toEqual(ingress.spec);
    expect(warnings).toContainEqual({ source: "server", message: expect.stringContaining("deprecated") });
    expect((await cluster.diff(ingress)).action).toBe("none");

    const ready = cluster.wait(ingress);
    const status = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
    await cluster.patch(Ingress, "web", { type: "merge", body: { status } }, { subresource: "status" });
    expect((await ready).status).toEqual(status);

    await cluster.delete(ingress);
    expect(await collect(cluster.list(Ingress))).toEqual([]);
  });

  it("refuses offline a kind that this release does not have", async () => {
    const range = ServiceCIDR.create({ metadata: { name: "more" }, spec: { cidrs: ["10.97.0.0/24"] } });
    const error = await failure((await connectTo(server)).apply(range), isInvalid);
    expect([error.status, error.message]).toEqual([undefined, expect.stringContaining("1.21")]);
  });
});
