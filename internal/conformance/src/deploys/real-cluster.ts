/** Deploys a scenario to a real API server with its admission plugins and controllers. No kubelet or scheduler runs. */
import { type ApiServer, type Connection, startApiServer } from "@kubewright/servers";
import pMap from "p-map";
import { childrenOf, type JsonObject, valueAt } from "../json.js";
import { MERGE_PATCH } from "../server/resource.js";
import { until } from "../server/store.js";
import { AUDIT_RULES, awaitControllers } from "./controllers.js";
import { awaitPolicies } from "./policies-in-force.js";
import { existingOf, type Outcome, type Outcomes, type Scenario, type Tenant } from "./scenario.js";
import { create, hold, pathOf } from "./writes.js";

export const FEATURE_GATES = { MutatingAdmissionPolicy: true } as const;

const CONTROLLERS = [
  ...["deployment", "replicaset", "replicationcontroller", "statefulset", "daemonset", "job", "cronjob"],
  ...["serviceaccount", "resourcequota", "root-ca-certificate-publisher", "ephemeral-volume"],
].map((name) => `${name}-controller`);

const CONCURRENCY = 4;

/** Starts a server and the controllers that make Pods and claims, and that count quota. */
export async function startCluster(): Promise<ApiServer> {
  const server = await startApiServer({ admission: true, featureGates: FEATURE_GATES, auditRules: AUDIT_RULES });
  try {
    await server.startControllerManager(CONTROLLERS, ["--kube-api-qps=500", "--kube-api-burst=500"]);
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** Leaves the cluster as it was, but for the scenario's namespaces, in which no controller has work left. */
export async function deployToCluster(server: ApiServer, scenario: Scenario): Promise<Outcomes> {
  const existing = existingOf(scenario);
  const isPolicy = ({ kind }: JsonObject) => String(kind).includes("AdmissionPolicy");
  for (const object of existing) if (!isPolicy(object)) await hold(server, object);
  await pMap(scenario.tenants, (tenant) => awaitFurnishing(server, tenant), { concurrency: CONCURRENCY });
  for (const policy of existing.filter(isPolicy)) await hold(server, policy);
  await awaitPolicies(server);

  const outcomes = new Map<JsonObject, Outcome>();
  const created = new Map<JsonObject, JsonObject>();
  const deployInputs = async ({ inputs }: Tenant): Promise<void> => {
    for (const input of inputs) {
      const { status, body } = await create(server, input);
      if (status >= 300) outcomes.set(input, { refusal: `${status} ${body.message}`, stored: [] });
      else created.set(input, body);
      if (status < 300 && input.kind === "CronJob") await makeOverdue(server, input);
    }
  };
  await pMap(scenario.tenants, deployInputs, { concurrency: CONCURRENCY });
  const daemonPods = async (set: JsonObject) => {
    const { body } = await server.request<JsonObject>("GET", await pathOf(set));
    const { observedGeneration, desiredNumberScheduled } = body.status as JsonObject;
    return observedGeneration ? Number(desiredNumberScheduled) : undefined;
  };
  for (const [input, outcome] of await awaitControllers(server, created, daemonPods)) outcomes.set(input, outcome);

  // A controller that was refused tries again for as long as its workload is there.
  const failing = [...outcomes.values()].flatMap(({ refusal, stored }) => (refusal ? stored : []));
  const leftovers = [
    ...failing.map(({ object }) => object),
    ...[...created.values()].filter(({ kind }) => kind === "DaemonSet"),
    ...existing.filter((object) => isPolicy(object) || scenario.clusterWide.includes(object)),
  ];
  for (const object of leftovers)
    await server.request("DELETE", `${await pathOf(object)}?propagationPolicy=Background`);
  return outcomes;
}

/** Until controllers have given the namespace what every one has, and have counted its quotas. */
async function awaitFurnishing(server: Connection, { existing }: Tenant): Promise<void> {
  const get = (path: string) => server.request<JsonObject>("GET", path);
  const root = await pathOf(existing[0] as JsonObject);
  for (const path of [`${root}/serviceaccounts/default`, `${root}/configmaps/kube-root-ca.crt`]) {
    await until(`${path} is there`, async () => (await get(path)).status === 200);
  }
  const configMaps = String(1 + existing.filter(({ kind }) => kind === "ConfigMap").length);
  for (const quota of existing.filter(({ kind }) => kind === "ResourceQuota")) {
    const path = await pathOf(quota);
    await until(`${path} is counted`, async () => {
      const used = valueAt((await get(path)).body, ["status", "used"]);
      const isRight = childrenOf(valueAt(quota, ["spec", "hard"])).every(
        ([name]) => valueAt(used, [name]) === (name === "configmaps" ? configMaps : "0"),
      );
      // The first count can miss an object as new as the quota, and the next is minutes away.
      if (used && !isRight) {
        await server.request("DELETE", path);
        await hold(server, quota);
      }
      return isRight;
    });
  }
}

/** A CronJob that has missed a run starts it at once. */
async function makeOverdue(server: Connection, cronJob: JsonObject): Promise<void> {
  const status = { lastScheduleTime: `${new Date().getUTCFullYear() - 1}-06-01T00:00:00Z` };
  await server.request("PATCH", `${await pathOf(cronJob)}/status`, { status }, MERGE_PATCH);
}
