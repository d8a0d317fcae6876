import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Workload } from "../src/generated/index.js";

const workload = (name?: string) => ({
  metadata: { name: "training" },
  spec: { podGroups: [{ name: "workers", policy: { basic: {} } }], controllerRef: name && { kind: "Job", name } },
});

it("lets the controller be set once", () => {
  expect(causes(Workload.validateUpdate(workload(), workload("a")))).toEqual([]);
  expect(causes(Workload.validateUpdate(workload("a"), workload("b")))).toEqual(["spec.controllerRef Invalid"]);
});
