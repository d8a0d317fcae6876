import { describeIssue } from "@kubewright/core-utils";
import { preflight } from "@kubewright/preflight";
import type { DeployOptions } from "@kubewright/preflight/shared";
import type { JsonObject } from "../json.js";
import { FEATURE_GATES } from "./real-cluster.js";
import { existingOf, inputsOf, type Outcomes, type Scenario, type Stored } from "./scenario.js";

/** What `preflight` says of a scenario. Broken links do not count, because only a kubelet would meet them. */
export async function deployOffline(scenario: Scenario, kubernetesVersion: string): Promise<Outcomes> {
  const inputs = inputsOf(scenario);
  const stored = new Map<object, Stored[]>(inputs.map((input) => [input, []]));
  const options: Omit<DeployOptions, "checker"> = {
    kubernetesVersion,
    featureGates: FEATURE_GATES,
    existing: existingOf(scenario),
    complete: true,
    onStored: (input, object, count) =>
      stored.get(input)?.push({ object: JSON.parse(JSON.stringify(object)) as JsonObject, count }),
  };
  const { results } = await preflight(inputs, options);
  return new Map(
    inputs.map((input, index) => {
      const error = results[index]?.issues.find(
        ({ severity, code }) => severity === "error" && !code.startsWith("links/"),
      );
      return [input, { refusal: error && `${error.code} ${describeIssue(error)}`, stored: stored.get(input) ?? [] }];
    }),
  );
}
