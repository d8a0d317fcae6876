import { type FeatureGates, featureGatesProblem, parseRelease } from "@kubewright/core-utils";
import { isGateOnIn } from "@kubewright/core-utils/rules";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  type ApiServer,
  builtInSubjects,
  canRunLive,
  compareWithServer,
  customSubjects,
  formatReport,
  formatSummary,
  kubernetesPrograms,
  type Mode,
  type Subject,
  shortfalls,
  startApiServer,
} from "../src/index.js";

const timeout = 900_000;
const everything = await builtInSubjects();
const gated = await builtInSubjects({ gated: true });
const custom = await customSubjects();
const legacyIngress = everything.filter(
  ({ group, kind }) => group === "networking-v1beta1" && kind.kind.startsWith("Ingress"),
);

interface Plan {
  readonly version: string;
  readonly subjects: readonly Subject[];
  readonly cases: Partial<Record<Mode, number>>;
  /** Seeds may use fields that this release does not have yet. */
  readonly predatesSeeds?: boolean;
  readonly featureGates?: FeatureGates;
}

const plans: Plan[] = [
  { version: "1.34.3", subjects: everything, cases: { create: 3000, update: 1500, defaults: 1500, cel: 400 } },
  { version: "1.34.3", subjects: custom, cases: { create: 2000, update: 1000, defaults: 500 } },
  {
    version: "1.34.3",
    featureGates: { AllAlpha: true, AllBeta: true },
    subjects: gated,
    cases: { create: 1500, update: 500, defaults: 500 },
  },
  { version: "1.31.4", subjects: everything, cases: { create: 2000, cel: 200 }, predatesSeeds: true },
  { version: "1.21.2", subjects: legacyIngress, cases: { create: 600 } },
];

for (const { version, subjects, cases, predatesSeeds, featureGates } of plans) {
  describe.runIf(await canRunLive(kubernetesPrograms(version)))(
    `kube-apiserver ${version}${subjects === custom ? ", custom resources" : ""}${featureGates ? ", with feature gates" : ""}`,
    () => {
      const release = parseRelease(version) ?? 0;
      let server: ApiServer;
      beforeAll(async () => {
        server = await startApiServer({ version, featureGates });
      }, timeout);
      afterAll(() => server?.stop(), timeout);

      it.runIf(release >= 31)("has the feature gates of our table, each on or off alike", async () => {
        const { body } = await server.request<string>("GET", "/metrics");
        const real = [...body.matchAll(/^kubernetes_feature_enabled\{name="(?!AllAlpha|AllBeta)(\w+)".*\} (\d)/gm)];
        const states = Object.fromEntries(real.map(([, name, value]) => [name, value === "1"]));
        const ours = Object.keys(states).map((name) => [name, isGateOnIn(release, featureGates, name)]);
        expect(ours.length).toBeGreaterThan(100);
        expect(Object.fromEntries(ours)).toEqual(states);
        expect(featureGatesProblem(states, release)).toBeUndefined();
      });

      it.each(Object.entries(cases) as [Mode, number][])("agrees on %s", { timeout }, async (mode, count) => {
        const report = await compareWithServer({
          server,
          featureGates,
          subjects,
          mode,
          seed: 1,
          cases: count,
          show: 5,
        });
        console.log(formatSummary(report));
        expect(shortfalls(report), formatReport(report)).toEqual([]);
        if (subjects === custom) expect(report.skipped).toEqual([]);
        if (!predatesSeeds) expect(report.refusedSeeds).toEqual([]);
      });
    },
  );
}
