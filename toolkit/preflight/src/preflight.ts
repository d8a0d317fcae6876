import { type CheckerOptions, createChecker, type DefinitionLookup, type Verdict } from "@kubewright/check";
import { valueAt } from "@kubewright/core-utils/rules";
import { deploy } from "./deploy/deploy.js";
import { itemsOf } from "./deploy/existing.js";
import type { Submission } from "./deploy/subject.js";
import { readCluster } from "./existing-cluster/read-cluster.js";
import { settingsAmong } from "./existing-cluster/settings.js";
import { isError } from "./issues.js";
import type { PreflightOptions, PreflightReport } from "./types.js";

/**
 * Says whether a set of objects will come up: it checks each, deploys them into a sandbox, has their Pods made, and
 * follows their references. No object is changed.
 *
 * @example
 * const { results } = await preflight([namespace, web], { kubernetesVersion: "1.34", existing: policies });
 */
export async function preflight(objects: Iterable<object>, options: PreflightOptions = {}): Promise<PreflightReport> {
  const inputs = [...objects];
  if (inputs.length === 0) throw new RangeError("There is no object to deploy.");
  const { featureGates, kinds, fromCluster } = options;
  const scope = { inputs: inputs.map((object) => ({ object })), namespace: options.namespace };
  const existing = [...(fromCluster ? await readCluster(fromCluster, scope) : []), ...itemsOf(options.existing ?? [])];
  const found = settingsAmong(existing) ?? {};
  const { kubernetesVersion = found.kubernetesVersion, namespace = found.namespace } = options;
  const definitions = withDefinitionsAmong([...existing, ...inputs], options.definitions);
  const checker = await createChecker({ kubernetesVersion, featureGates, kinds, definitions });
  const submissions: Submission[] = [];
  for (const object of inputs) submissions.push({ object, ...(await checker.check(object, { operation: "deploy" })) });

  const { issues, unchecked } = await deploy(submissions, {
    ...options,
    kubernetesVersion,
    namespace,
    existing,
    checker,
  });
  const results = submissions.map((checked, index): Verdict => {
    const further = issues[index] ?? [];
    return { status: further.some(isError) ? "invalid" : checked.status, issues: [...checked.issues, ...further] };
  });
  return { results, unchecked };
}

function withDefinitionsAmong(objects: readonly object[], given: CheckerOptions["definitions"] = []): DefinitionLookup {
  const found = objects.filter((object) => valueAt(object, ["kind"]) === "CustomResourceDefinition");
  return async (apiVersion, kind) => [
    ...(typeof given === "function" ? await given(apiVersion, kind) : given),
    ...found,
  ];
}
