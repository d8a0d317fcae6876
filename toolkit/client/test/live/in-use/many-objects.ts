import { ConfigMap, Namespace } from "@kubewright/core-v1";
import { parseManifests } from "@kubewright/manifests";
import type { ApiServer } from "@kubewright/servers";
import { expect, it } from "vitest";
import { applyStages, isIncomplete, isInvalid } from "../../../src/index.js";
import { collect, connectTo, failure, inNewNamespace, statesOf } from "../../support/cluster.js";
import { configMap, definition, deployment } from "../../support/objects.js";

export function manyObjects(server: ApiServer): void {
  it("applies in stages and deletes in reverse", async () => {
    const cluster = await connectTo(server, { namespace: "staged" });
    const [cog, namespace] = [
      { apiVersion: "example.com/v1", kind: "Cog", metadata: { name: "cog" } },
      Namespace.create({ metadata: { name: "staged" } }),
    ];
    const objects = [cog, configMap("map"), definition("Cog"), namespace];
    expect(applyStages(objects).map(({ length }) => length)).toEqual([2, 1, 1]);
    expect(statesOf(await cluster.applyAll(objects))).toEqual([
      "cogs.example.com created",
      "staged created",
      "map created",
      "cog created",
    ]);
    expect(statesOf(await cluster.deleteAll([configMap("map"), configMap("never"), cog]))).toEqual([
      "cog deleted",
      "map deleted",
      "never absent",
    ]);
  });

  it("rejects with every outcome after a failure, and begins no further stage", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.apply(configMap("taken", { k: "theirs" }), { fieldManager: "other" });
    const error = await failure(
      cluster.applyAll([deployment("web"), configMap("taken", { k: "ours" }), configMap("free")]),
      isIncomplete,
    );
    expect(statesOf(error.outcomes)).toEqual(["taken failed", "free created", "web skipped"]);
    expect(error.message).toMatch(/ConfigMap \S+\/taken: .*conflict/);
  });

  it("writes nothing if any input is invalid, unreadable, or a patch of another", async () => {
    const cluster = await inNewNamespace(server);
    const patch = ConfigMap.patch({ metadata: { name: "a" }, data: { k: "1" } });
    const refusal = async (...more: Parameters<typeof cluster.applyAll>[0][]) =>
      (await failure(cluster.applyAll([configMap("a"), ...more.flatMap((some) => [...some])]), isInvalid)).message;
    expect(await refusal([{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "Bad_Name" } }])).toContain(
      "Bad_Name: metadata.name",
    );
    expect(await refusal(parseManifests("a: b\n---\nkind: ["))).toContain("cannot be read at line");
    expect(await refusal([patch])).toContain("both whole and as a patch");
    expect(await collect(cluster.list(ConfigMap))).toEqual([]);
  });

  it("writes nothing if an apply would clash with a stored default, and goes on if the field is its own", async () => {
    const cluster = await inNewNamespace(server);
    await cluster.applyAll([
      deployment("plain"),
      deployment("tuned", { strategy: { rollingUpdate: { maxSurge: 1 } } }),
    ]);
    const [plain, tuned] = ["plain", "tuned"].map((name) => deployment(name, { strategy: { type: "Recreate" } }));
    const { message } = await failure(cluster.applyAll([configMap("first"), plain]), isInvalid);
    expect(message).toContain("plain: spec.strategy.rollingUpdate");
    expect(await cluster.find(ConfigMap, "first")).toBeUndefined();
    expect(await cluster.validate(plain)).toMatchObject([{ severity: "error", field: "spec.strategy.rollingUpdate" }]);
    await failure(cluster.apply(plain, { validate: false }), isInvalid);
    expect(statesOf(await cluster.applyAll([tuned]))).toEqual(["tuned configured"]);
  });

  it("foretells and applies a definition's new field together with an object that uses it", async () => {
    const cluster = await inNewNamespace(server);
    const withFields = (spec: Record<string, string>) => {
      const properties = Object.fromEntries(Object.keys(spec).map((key) => [key, { type: "string" }]));
      const schema = { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } };
      const crd = definition("Gear");
      const versions = [{ name: "v1", served: true, storage: true, schema }];
      return [
        { apiVersion: "example.com/v1", kind: "Gear", metadata: { name: "g" }, spec },
        { ...crd, spec: { ...crd.spec, versions } },
      ];
    };
    await cluster.applyAll(withFields({ size: "s", old: "o" }));
    const grown = withFields({ size: "s", colour: "red" });
    expect((await cluster.diffAll(grown))[1]?.diff?.changes).toEqual([
      { path: ["spec", "old"], before: "o" },
      { path: ["spec", "colour"], after: "red" },
    ]);
    const configured = ["gears.example.com configured", "g configured"];
    expect(statesOf(await cluster.applyAll(grown, { dryRun: true }))).toEqual(configured);
    expect(statesOf(await cluster.applyAll(grown))).toEqual(configured);
  });
}
