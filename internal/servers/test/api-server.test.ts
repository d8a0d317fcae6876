import { existsSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type ApiServer, attach, canRunLive, kubernetesPrograms, startApiServer } from "../src/index.js";

describe.runIf(await canRunLive(kubernetesPrograms()))("a real API server", { timeout: 300_000 }, () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, 300_000);
  afterAll(() => server?.stop());

  it("is of the release asked for, and can be attached by its kubeconfig", async () => {
    const attached = await attach(server.kubeconfig);
    const { body } = await attached.request<{ gitVersion: string }>("GET", "/version");
    attached.close();
    expect(body.gitVersion).toContain(server.version);
  });

  it("keeps its objects across a restart", async () => {
    const path = "/api/v1/namespaces/default/configmaps";
    expect((await server.request("POST", path, { metadata: { name: "kept" } })).status).toBe(201);
    await server.restart(() => expect(server.request("GET", "/version")).rejects.toThrow());
    expect((await server.request("GET", `${path}/kept`)).status).toBe(200);
  });

  it("runs controllers", async () => {
    await server.startControllerManager(["serviceaccount-controller"]);
    const status = async () =>
      (await server.request("GET", "/api/v1/namespaces/default/serviceaccounts/default")).status;
    await expect.poll(status, { timeout: 60_000 }).toBe(200);
  });

  it("says why it could not start", async () => {
    await expect(startApiServer({ extraFlags: ["--no-such-flag"] })).rejects.toThrow("no-such-flag");
  });

  it("leaves nothing behind", async () => {
    await server.stop();
    await expect(server.request("GET", "/version")).rejects.toThrow();
    expect(existsSync(server.folder)).toBe(false);
  });
});
