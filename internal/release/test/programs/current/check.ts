import { deepStrictEqual } from "node:assert";
import { createChecker } from "@kubewright/check";
import { withCel, withRule } from "./definitions.js";

export async function main(): Promise<void> {
  const checker = await createChecker({ kubernetesVersion: "1.34", definitions: [withCel] });
  const site = (replicas: number) => ({
    apiVersion: "cel.example.com/v1",
    kind: "Site",
    metadata: { name: "shop" },
    spec: { replicas },
  });
  // Each of these makes the checker load another package on demand.
  const objects = [
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } },
    { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass", metadata: { name: "gvisor" }, handler: "Bad" },
    site(1),
    site(9),
    withRule("self.absent"),
  ];
  const statuses: string[] = [];
  for (const object of objects) statuses.push((await checker.check(object)).status);
  deepStrictEqual(statuses, ["valid", "invalid", "valid", "invalid", "invalid"]);
}
