import { describe, expect, it, onTestFinished } from "vitest";
import { startCluster } from "../src/deploys/real-cluster.js";
import { agreementOf, formatDeploys, meetsTheBar } from "../src/deploys/report.js";
import { compareDeploys, compareOutcomes } from "../src/deploys/run.js";
import { canRunLive, kubernetesPrograms } from "../src/index.js";

describe.runIf(await canRunLive(kubernetesPrograms()))("preflight beside a real cluster", () => {
  it("agrees on random deploys", { timeout: 900_000 }, async () => {
    const server = await startCluster();
    onTestFinished(() => server.stop());
    const report = await compareDeploys({ server, seed: 1, objects: 120 });
    expect(meetsTheBar(report), formatDeploys(report)).toBe(true);
    const codes = report.comparisons.map(({ offline }) => offline?.split(" ")[0]);
    const plugins = ["pod-security", "limit-ranger", "validating-admission-policy", "mutating-admission-policy"];
    expect(codes).toEqual(expect.arrayContaining(plugins.map((name) => `admission/${name}`)));
  });
});

describe("comparing deploys", () => {
  const input = { kind: "ReplicaSet", metadata: { name: "web" } };
  const made = (uid: string, suffixes: string[], count = 1, metadata = {}) => ({
    stored: [
      { object: { ...input, metadata: { name: "web", uid } }, count: 1 },
      ...suffixes.map((suffix) => {
        const own = { name: `web-${suffix}`, generateName: "web-", ownerReferences: [{ uid }], ...metadata };
        return { object: { kind: "Pod", metadata: own }, count };
      }),
    ],
  });
  const cameUp = made("1111", ["bbbbb", "ccccc"]);
  const refused = { refusal: "no", stored: [] };

  it.each([
    ["what is alike but for chance", cameUp, made("2222", ["ddddd"], 2), { verdicts: 1, stored: 1 }],
    ["too few Pods", cameUp, made("2222", ["ddddd"]), { verdicts: 1, stored: 0 }],
    ["another label", cameUp, made("2222", ["ddddd"], 2, { labels: { a: "b" } }), { verdicts: 1, stored: 0 }],
    ["another name", cameUp, made("2222", ["ddddd"], 2, { generateName: "shop-" }), { verdicts: 1, stored: 0 }],
    [
      "another owner",
      cameUp,
      made("2222", ["ddddd"], 2, { ownerReferences: [{ uid: "3333" }] }),
      { verdicts: 1, stored: 0 },
    ],
    ["a false alarm", cameUp, refused, { verdicts: 0, stored: 0 }],
    ["a miss", refused, cameUp, { verdicts: 0, stored: 0 }],
  ])("scores %s", (_, real, offline, agreement) => {
    const scenario = { clusterWide: [], tenants: [{ existing: [], inputs: [input], isMetered: false }] };
    const comparisons = compareOutcomes(scenario, new Map([[input, real]]), new Map([[input, offline]]));
    expect(agreementOf({ seed: "1", objects: 1, comparisons, undecided: [] })).toEqual(agreement);
  });
});
