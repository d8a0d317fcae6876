import * as kubernetes from "@pulumi/kubernetes";
import { useMocks } from "./pulumi-mocks.js";

await useMocks();
const { RuntimeClass } = kubernetes.node.v1;
await new Promise((done) => {
  new RuntimeClass("gvisor", { handler: "runsc", overhead: { podFixed: { cpu: "250m" } } }).handler.apply(done);
});
