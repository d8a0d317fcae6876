import { expect, it } from "vitest";
import { kubewright } from "./run.js";

it.each([
  [["deployment.spec.strategy"], /^type +string +default "RollingUpdate"; one of Recreate, RollingUpdate$/m],
  [["deploy.spec.replicas"], /^Field +spec\.replicas: int32 +default 1$/m],
  [["pods.spec.containers[0].ports"], /^protocol +string +default "TCP"/m],
  [["Pod.spec"], /^containers +list of Container +required; keyed by name$/m],
  [["pod.spec"], /^hostnameOverride +string +since 1\.34/m],
  [["hpa"], /^Kind +autoscaling\/v2 HorizontalPodAutoscaler +namespaced; .*also in autoscaling\/v1$/m],
  [["ingress", "--api-version", "networking.k8s.io/v1beta1"], /until 1\.21/],
  [["servicecidr", "--kubernetes-version", "1.31"], /^Kind +networking\.k8s\.io\/v1beta1 /],
  [["crd.spec.versions.schema", "--recursive"], /^ {2}properties +map of JSONSchemaProps$/m],
  [["apply/null"], /^apply\/null: A field of a custom resource is null\n\nA create drops/],
  [["kind/"], /^(?:kind\/[a-z-]+: .*\n){4,}$/],
])("explains %j", (args, expected) => {
  expect(kubewright(["explain", ...args])).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

it.each([
  [["deploymnet"], "did you mean Deployment?"],
  [["deployment.spec.stratgy"], "did you mean strategy?"],
  [["deployment", "--api-version", "v1"], "it is in apps/v1"],
  [["apply/nul"], 'did you mean "apply/null"?'],
])("says what is wrong with %j", (args, message) => {
  expect(kubewright(["explain", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
