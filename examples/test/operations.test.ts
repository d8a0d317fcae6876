import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { connect } from "@kubewright/client";
import { Node, Pod } from "@kubewright/core-v1";
import { PodDisruptionBudget } from "@kubewright/policy-v1";
import { canRunLive, kubernetesPrograms, startApiServer, startStandInNode } from "@kubewright/servers";
import { expect, it, onTestFinished } from "vitest";

it.runIf(await canRunLive(kubernetesPrograms()))("drains a node", { timeout: 300_000 }, async () => {
  const server = await startApiServer();
  onTestFinished(() => server.stop());
  const node = await startStandInNode(server, { logs: (_container, _query, response) => response.end("bye\n") });
  onTestFinished(node.stop);

  // No kubelet and no disruption controller run here, so the test reports their part.
  const cluster = await connect({ kubeconfig: server.kubeconfig });
  const subresource = "status";
  const spec = { nodeName: node.name, terminationGracePeriodSeconds: 0, containers: [{ name: "app", image: "app:1" }] };
  const pod = await cluster.create(Pod.create({ metadata: { name: "web" }, spec }));
  await cluster.replace({ ...pod, status: { ...pod.status, phase: "Running" } }, { subresource });
  const budget = await cluster.create(
    PodDisruptionBudget.create({ metadata: { name: "all" }, spec: { selector: {}, minAvailable: 1 } }),
  );
  const status = {
    observedGeneration: 1,
    disruptionsAllowed: 0,
    currentHealthy: 0,
    desiredHealthy: 1,
    expectedPods: 1,
  };
  await cluster.replace({ ...budget, status }, { subresource });

  const script = join(import.meta.dirname, "../dist/operations/drain.js");
  const child = spawn(process.execPath, [script, node.name], { env: { KUBECONFIG: server.kubeconfig } });
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 120_000 }).toContain("held by its disruption budget");
  await cluster.delete(budget);

  expect([(await closed)[0], output]).toEqual([0, expect.stringMatching(/^web: "bye"\n.*web has gone\n$/s)]);
  expect([await cluster.find(pod), (await cluster.get(Node, node.name)).spec?.unschedulable]).toEqual([
    undefined,
    true,
  ]);
});
