import { findKind } from "@kubewright/catalog";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  type ApiServer,
  canRunLive,
  type JsonObject,
  kubernetesPrograms,
  plant,
  startApiServer,
} from "../../src/index.js";
import { type Case, cases } from "./cases.js";

const isTaken = ({ takenIn: [first = Infinity, last = 0] }: Case, release: number): boolean =>
  release >= first && release <= last;

async function prepare(one: Case) {
  const kind = await findKind(String(one.stored.apiVersion), String(one.stored.kind));
  if (!kind) throw new Error(`${one.name}: no such kind`);
  const name = String((one.stored.metadata as JsonObject | undefined)?.name ?? `case-${cases.indexOf(one)}`);
  const identity = { name, uid: `uid-${name}`, ...(kind.namespaced && { namespace: "default" }) };
  const named = (object: JsonObject, more = {}): JsonObject => ({
    ...object,
    metadata: { ...(object.metadata as JsonObject), ...identity, ...more },
  });
  return { kind, name, named };
}

/** The server's own controllers write the status of some kinds, so a conflict is tried again. */
async function dryRunUpdate(server: ApiServer, path: string, update: (resourceVersion?: string) => JsonObject) {
  for (;;) {
    const stored = await server.request<{ metadata?: { resourceVersion: string } }>("GET", path);
    const reply = await server.request<{ message?: string }>(
      "PUT",
      `${path}?dryRun=All`,
      update(stored.body.metadata?.resourceVersion),
    );
    if (reply.status !== 409) return reply;
  }
}

it.each(cases)("$name", async (one) => {
  const { kind, named } = await prepare(one);
  for (let release = one.since; release <= 36; release++) {
    const options = { kubernetesVersion: `1.${release}` };
    const { valid, issues } = kind.validateUpdate(named(one.stored), named(one.update), options);
    expect(valid, `1.${release}: ${JSON.stringify(issues)}`).toBe(isTaken(one, release));
    expect(issues.map(({ code }) => code)).not.toContain("internal/error");
  }
});

// KUBEWRIGHT_RELEASES=1.32.0,1.33.4 asks other servers.
for (const version of (process.env.KUBEWRIGHT_RELEASES ?? "1.31.4,1.34.3").split(",")) {
  const release = Number(version.split(".")[1]);

  describe.runIf(await canRunLive(kubernetesPrograms(version)))(`kube-apiserver ${version}`, () => {
    let server: ApiServer;
    beforeAll(async () => {
      // Without its cache the server sees a planted object at once, and these two would add to an updated Pod.
      const extraFlags = ["--watch-cache=false", "--disable-admission-plugins=DefaultTolerationSeconds,LimitRanger"];
      server = await startApiServer({ version, extraFlags });
    }, 300_000);
    afterAll(() => server?.stop());

    it("takes the same updates", { timeout: 120_000 }, async () => {
      const disagreements: string[] = [];
      for (const one of cases.filter(({ since }) => since <= release)) {
        const { kind, name, named } = await prepare(one);
        await plant(server.etcdUrl, kind, name, named(one.stored));
        const root = kind.apiVersion.includes("/") ? "apis" : "api";
        const path = `/${root}/${kind.apiVersion}${kind.namespaced ? "/namespaces/default" : ""}/${kind.plural}/${name}`;
        const { status, body } = await dryRunUpdate(server, path, (resourceVersion) =>
          named(one.update, { resourceVersion }),
        );
        if (status !== (isTaken(one, release) ? 200 : 422))
          disagreements.push(`${one.name}: ${status} ${body.message?.slice(0, 200)}`);
      }
      expect(disagreements).toEqual([]);
    });
  });
}
