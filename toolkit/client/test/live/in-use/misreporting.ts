import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { ConfigMap } from "@kubewright/core-v1";
import { type ApiServer, kubectl } from "@kubewright/servers";
import { expect, it } from "vitest";
import { isClusterError, isNotFound, isOutcomeUnknown } from "../../../src/index.js";
import { type Access, collect, connectTo, failure, inNewNamespace } from "../../support/cluster.js";
import { configMap } from "../../support/objects.js";
import { gateway } from "../../support/proxies.js";

type Fault = (response: ServerResponse, forward: () => Promise<IncomingMessage>) => unknown;

const answer =
  (code: number, body = "", headers = {}): Fault =>
  (response) =>
    response.writeHead(code, headers).end(body);
const status = (code: number) =>
  answer(code, JSON.stringify({ kind: "Status", status: "Failure", code, message: "no" }));
const stored =
  (then: Fault): Fault =>
  async (response, forward) => {
    await buffer(await forward());
    then(response, forward);
  };
const reset: Fault = (response) => response.destroy();
const half: Fault = (response) =>
  response.writeHead(200, { "content-length": 99 }).write('{"kind":', () => response.destroy());

export function misreporting(server: ApiServer): void {
  /** A connection on which the requests that match meet these faults in turn, and a direct one. */
  async function spoiling(pattern: RegExp, faults: (Fault | undefined)[], access: Access = {}) {
    const front = await gateway(server, ({ method, url }, response, forward) => {
      const fault = pattern.test(`${method} ${url}`) && faults.shift();
      return fault && Promise.resolve(fault(response, forward));
    });
    const direct = await inNewNamespace(server);
    const cluster = await connectTo(server, { ...front, namespace: direct.namespace, retries: 1, ...access });
    return { cluster, direct, tries: () => front.requests.filter((line) => pattern.test(line)).length };
  }

  it.each([
    ["a reset, and then a refusal", [stored(reset), status(403)]],
    ["a reset, and then a 429", [stored(reset), answer(429, "", { "retry-after": "0" })]],
    ["a proxy's 500", [stored(answer(500, "oops"))]],
    ["a proxy's 408", [stored(answer(408))]],
    ["a proxy's 503", [stored(answer(503)), answer(503)]],
    ["a reply that breaks off", [stored(half), half]],
    ["half a reply that ends cleanly", [stored(answer(200, '{"kind":'))]],
    ["an empty 200", [stored(answer(200))]],
  ])("calls a write's outcome unknown after %s", async (_, faults) => {
    const { cluster, direct } = await spoiling(/^PATCH/, faults);
    await failure(cluster.apply(configMap("a")), isOutcomeUnknown);
    expect(await direct.find(ConfigMap, "a")).toBeDefined();
  });

  it("does not call an apply failed that was stored before its takeover was refused", async () => {
    const { cluster, direct } = await spoiling(/^PATCH/, [undefined, status(403)]);
    await kubectl(server, `-n ${cluster.namespace} apply`, [configMap("a", { old: "1" })]);
    await failure(cluster.apply(configMap("a", { new: "1" })), isOutcomeUnknown);
    expect((await direct.get(ConfigMap, "a")).data).toEqual({ old: "1", new: "1" });
  });

  it("has no doubt about a refusal, a dry run, or a write that succeeds in the end", async () => {
    const { cluster } = await spoiling(/^PATCH/, [status(403), reset, reset, stored(reset)], { validate: false });
    const refusals = [
      await failure(cluster.apply(configMap("a")), isClusterError),
      await failure(cluster.apply(configMap("a"), { dryRun: true }), isClusterError),
    ];
    await cluster.apply(configMap("a"));
    refusals.push(await failure(cluster.apply({ ...configMap("a"), typo: 1 }), isClusterError));
    expect(refusals.filter(isOutcomeUnknown)).toEqual([]);
  });

  it("takes no proxy's 404 for absence", async () => {
    const { cluster, direct } = await spoiling(/configmaps/, Array(99).fill(answer(404, "default backend")));
    const object = await direct.create(configMap("a"));
    for (const call of [
      () => cluster.find(object),
      () => cluster.delete(object),
      () => cluster.wait(object, { until: "deleted" }),
    ]) {
      const error = await failure(call(), isClusterError);
      expect([isNotFound(error), error.message]).toEqual([false, expect.stringContaining("no proof of absence")]);
    }
    const lost = await spoiling(/./, Array(99).fill(answer(404)));
    await expect(lost.cluster.resource("example.com/v1", "Widget")).rejects.toThrow("no proof of absence");
  });

  it.each(["", "{}", '{"kind":"Status","status":"Success"}'])(
    "takes a 200 with %j for no page and no object",
    async (body) => {
      const { cluster, direct } = await spoiling(/continue=|configmaps\/a/, Array(2).fill(answer(200, body)));
      for (const name of "ab") await direct.create(configMap(name));
      await failure(collect(cluster.list(ConfigMap, { pageSize: 1 })), isClusterError);
      await failure(cluster.get(ConfigMap, "a"), isClusterError);
    },
  );

  it("reports no deletion when a watch's second list comes back empty", async () => {
    const expired = answer(200, `${JSON.stringify({ type: "ERROR", object: { kind: "Status", code: 410 } })}\n`);
    const { cluster, direct, tries } = await spoiling(/configmaps\?/, [undefined, expired, answer(200)]);
    await direct.create(configMap("a"));
    const events = cluster.watch(ConfigMap);
    await events.next();
    const next = events.next();
    await expect.poll(tries, { timeout: 30_000 }).toBeGreaterThan(3);
    await direct.create(configMap("b"));
    expect((await next).value).toMatchObject({ type: "ADDED", object: { metadata: { name: "b" } } });
    await events.return?.();
  });

  it("retries a 429 or a 5xx when Retry-After asks for it, ten times by default, and a bare 429 never", async () => {
    const invited = (code: number) => answer(code, "", { "retry-after": "0" });
    const patient = await spoiling(/^POST/, [...Array(9).fill(invited(429)), invited(503)], { retries: undefined });
    await patient.cluster.create(configMap("a"));
    expect(patient.tries()).toBe(11);
    const refused = await spoiling(/^POST/, [status(429)]);
    expect((await failure(refused.cluster.create(configMap("a")), isClusterError)).status?.code).toBe(429);
  });

  it("picks, of two resources with one kind, the one that stores it", async () => {
    const template = (name: string, verbs: string[]) => ({ name, kind: "Template", namespaced: true, verbs });
    const resources = [
      template("processedtemplates", ["create"]),
      template("templates", ["create", "get", "list", "patch"]),
    ];
    const { cluster } = await spoiling(/template/, [
      answer(200, JSON.stringify({ kind: "APIResourceList", resources })),
    ]);
    expect((await cluster.resource("template.example.com/v1", "Template")).plural).toBe("templates");
  });

  it("lists the other kinds, with a warning, when one group is down", async () => {
    const messages: string[] = [];
    const { cluster } = await spoiling(/apis\/batch\/v1$/, Array(2).fill(answer(503)), {
      onWarning: ({ message }) => messages.push(message),
    });
    const kinds = (await cluster.resources()).map(({ kind }) => kind);
    expect([kinds.includes("Job"), kinds.includes("Pod"), messages]).toEqual([
      false,
      true,
      [expect.stringContaining("batch")],
    ]);
  });
}
