import * as nodeV1 from "@kubewright/node-v1";
import { resources } from "@kubewright/pulumi";
import { useMocks } from "./pulumi-mocks.js";

await useMocks();
const { RuntimeClass } = resources(nodeV1);
await new Promise((done) => {
  new RuntimeClass("gvisor", { handler: "runsc", overhead: { podFixed: { cpu: "250m" } } }).handler.apply(done);
});
