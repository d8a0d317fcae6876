import { canRunLive, kubernetesPrograms, program } from "@kubewright/servers";
import { describe } from "vitest";
import { suiteServer } from "../support/cluster.js";
import { everydayCalls } from "./in-use/everyday.js";
import { manyObjects } from "./in-use/many-objects.js";
import { misreporting } from "./in-use/misreporting.js";
import { podCalls } from "./in-use/pods.js";
import { pruning } from "./in-use/pruning.js";
import { takingOver } from "./in-use/taking-over.js";

// One server for all, since starting it takes longer than most of these do.
describe.runIf(await canRunLive(kubernetesPrograms(), program("openssl")))("a cluster in use", () => {
  const server = suiteServer();
  describe("taking over", () => takingOver(server));
  describe("many objects", () => manyObjects(server));
  describe("pruning", () => pruning(server));
  describe("behind a faulty proxy", () => misreporting(server));
  describe("everyday calls", () => everydayCalls(server));
  describe("logs, exec and forwarding", () => podCalls(server));
});
