import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseManifests, toYaml } from "../src/index.js";
import { mutationOf, value } from "./arbitraries.js";
import { readable, unreadable } from "./cases.js";

const manifest = (body: string, index: number) => `metadata: {name: c${index}}\napiVersion: v1\nkind: Sample\n${body}`;

/** The object that kubectl reads from each body, or undefined where it refuses. It needs no server for this. */
async function readByKubectl(bodies: readonly string[]): Promise<(Record<string, unknown> | undefined)[]> {
  const { kubectl } = await kubernetesPrograms();
  const folder = mkdtempSync(join(tmpdir(), "kubewright-manifests-"));
  try {
    const kubeconfig = join(folder, "kubeconfig");
    writeFileSync(kubeconfig, "apiVersion: v1\nkind: Config\n");
    for (const [index, body] of bodies.entries()) writeFileSync(join(folder, `${index}.yaml`), manifest(body, index));
    const args = ["--kubeconfig", kubeconfig, "annotate", "--local", "--output=json", "-f", folder, "absent-"];
    const printed = parseManifests(spawnSync(kubectl, args, { maxBuffer: 2 ** 28 }).stdout);
    const byName = new Map(
      printed.map(({ object }) => [(object?.metadata as { name: string } | undefined)?.name, object]),
    );
    return bodies.map((_, index) => withoutMetadata(byName.get(`c${index}`)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const withoutMetadata = (object: Record<string, unknown> | undefined) => object && { ...object, metadata: undefined };

describe.runIf(await canRunLive(kubernetesPrograms()))("kubectl", { timeout: 300_000 }, () => {
  it("reads the cases as the tests expect", async () => {
    const objects = await readByKubectl(readable.map(([text]) => `${text}\n`));
    expect(objects.map((object) => object?.v)).toEqual(readable.map(([, v]) => v));
    expect(await readByKubectl(unreadable.map(([text]) => text))).toEqual(unreadable.map(() => undefined));
  });

  it("reads the same value from what we write", async () => {
    const values = fc.sample(value, { seed: 2, numRuns: 1000 });
    const objects = await readByKubectl(values.map((v) => toYaml({ v })));
    expect(objects.map((object) => object?.v)).toEqual(values);
  });

  it("agrees on damaged YAML, in verdict and in value", async () => {
    const bodies = fc.sample(mutationOf(readable.map(([text]) => `${text}\n`)), { seed: 3, numRuns: 3000 });
    const objects = await readByKubectl(bodies);
    expect(objects.filter(Boolean).length).toBeGreaterThan(500);
    for (const [index, body] of bodies.entries()) {
      const [ours] = parseManifests(manifest(body, index));
      expect(withoutMetadata(ours?.object), body).toEqual(objects[index]);
    }
  });
});
