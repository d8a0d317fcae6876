/** The same cases run on the sandbox and on a real server, which shows that what they expect is right. */
import { type ApiServer, canRunLive, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { EXPRESSION_CASES } from "./expression-cases.js";
import { MUTATING_CASES } from "./mutating-cases.js";
import {
  collectionOf,
  configMap,
  GATES,
  inMemory,
  inside,
  mutating,
  object,
  type Send,
  typeFor,
  validating,
  within,
} from "./support.js";
import { VALIDATING_CASES } from "./validating-cases.js";

const timeout = 300_000;
const user = { username: "admin", groups: ["system:masters", "system:authenticated"] };

const cases = Object.entries({ ...VALIDATING_CASES, ...MUTATING_CASES, ...EXPRESSION_CASES }).map(
  ([title, { held, check }], index) => {
    const namespace = `case-${index}`;
    const objects = [
      object("v1", "Namespace", namespace),
      inside(namespace, object("v1", "ServiceAccount", "default")),
      ...held(namespace),
    ];
    return { title, objects, run: (send: Send) => check(within(namespace, send)) };
  },
);

describe("in the sandbox", () => {
  for (const { title, objects, run } of cases) it(title, async () => run(await inMemory(objects, { user })));
});

describe.runIf(await canRunLive(kubernetesPrograms()))("on kube-apiserver", { timeout }, () => {
  let server: ApiServer;
  const send: Send = async (method, path, body) => {
    const reply = await server.request(method, path, body, typeFor(method));
    return { ...reply, warning: String(reply.headers.warning ?? "") };
  };

  beforeAll(async () => {
    server = await startApiServer({ admission: true, featureGates: GATES });
    // The server sees policies late, and in order, so it has them all once it enforces the last.
    const last = [
      ...mutating("default", ["Object{data: {'is': 'seen'}}"]),
      ...validating("default", ["!has(object.data)"]),
    ];
    for (const one of [...cases.flatMap(({ objects }) => objects), ...last]) {
      const { status, body } = await send("POST", collectionOf(one, one.metadata.namespace), one);
      expect(status, body.message).toBe(201);
    }
    const { statuses } = within("default", send);
    await vi.waitFor(async () => expect(await statuses(configMap("a"))).toEqual([422]), 60_000);
  }, timeout);
  afterAll(() => server?.stop(), timeout);

  for (const { title, run } of cases) it(title, () => run(send));
});
