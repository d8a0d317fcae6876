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
}

const plans: Plan[] = [
  { version: "1.34.3", subjects: everything, cases: { create: 3000, update: 1500, defaults: 1500, cel: 400 } },
  { version: "1.34.3", subjects: custom, cases: { create: 2000, update: 1000, defaults: 500 } },
  { version: "1.31.4", subjects: everything, cases: { create: 2000, cel: 200 }, predatesSeeds: true },
  { version: "1.21.2", subjects: legacyIngress, cases: { create: 600 } },
];

for (const { version, subjects, cases, predatesSeeds } of plans) {
  describe.runIf(await canRunLive(kubernetesPrograms(version)))(
    `kube-apiserver ${version}${subjects === custom ? ", custom resources" : ""}`,
    () => {
      let server: ApiServer;
      beforeAll(async () => {
        server = await startApiServer({ version });
      }, timeout);
      afterAll(() => server?.stop(), timeout);

      it.each(Object.entries(cases) as [Mode, number][])("agrees on %s", { timeout }, async (mode, count) => {
        const report = await compareWithServer({ server, subjects, mode, seed: 1, cases: count, show: 5 });
        console.log(formatSummary(report));
        expect(shortfalls(report), formatReport(report)).toEqual([]);
        if (subjects === custom) expect(report.skipped).toEqual([]);
        if (!predatesSeeds) expect(report.refusedSeeds).toEqual([]);
      });
    },
  );
}
