import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  type ApiServer,
  builtInSubjects,
  canRunLive,
  customSubjects,
  kubernetesPrograms,
  startApiServer,
} from "../src/index.js";
import { agreementOf, formatSequences } from "../src/sequences/report.js";
import { compareSequences } from "../src/sequences/run.js";

const timeout = 900_000;
const subjects = [...(await builtInSubjects()), ...(await customSubjects())];

describe.runIf(await canRunLive(kubernetesPrograms()))("the sandbox beside kube-apiserver", () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, timeout);
  afterAll(() => server?.stop(), timeout);

  it("agrees on random sequences of requests", { timeout }, async () => {
    const report = await compareSequences({ server, subjects, seed: 1, steps: 2000, shrink: 0 });
    // A short run varies too much to hold it to the bar of a long one.
    expect(agreementOf(report), formatSequences(report, 0)).toBeGreaterThanOrEqual(0.99);
    expect([...report.statuses.keys()]).toEqual(expect.arrayContaining([200, 201, 404, 409, 422]));
  });

  it("reports a difference, and shrinks its sequence", { timeout }, async () => {
    const request: ApiServer["request"] = async (method, path, ...rest) => {
      const reply = await server.request(method, path, ...rest);
      return (method === "PUT" && path.includes("/configmaps/") ? { ...reply, status: 418 } : reply) as never;
    };
    const configMaps = subjects.filter(({ kind }) => kind.kind === "ConfigMap");
    const report = await compareSequences({
      server: { ...server, request },
      subjects: configMaps,
      seed: 1,
      steps: 40,
      shrink: 1,
    });
    expect(report.disagreements[0]).toMatchObject({ steps: [{ method: "PUT" }], statuses: [418] });
  });
});
