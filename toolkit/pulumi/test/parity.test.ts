import { readFileSync } from "node:fs";
import { builtInKinds } from "@kubewright/catalog";
import * as sdk from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Provider, providerVersion, resources } from "../src/index.js";
import { settled, startEngine, unknown } from "./engine.js";

const pairs = [];
for (const { packageName, kind: name, load } of builtInKinds) {
  const [group, version] = packageName.split("/")[1].split("-");
  const theirs = Reflect.get(sdk, group)?.[version];
  const kind = await load();
  const ours = resources({ [name]: kind }, { validation: "off" });
  for (const form of ["", "Patch", "List"]) {
    if (theirs?.[name + form])
      pairs.push({
        title: `${kind.apiVersion} ${name}${form}`,
        kind,
        form,
        classes: [ours[name + form], theirs[name + form]],
      });
  }
}

/** A value for every field, with wrong type meta and a status, neither of which may reach the provider. */
function argumentsFor({ kind, form }, source) {
  const names = form === "List" ? ["items", "metadata"] : [...kind.shape.fields().keys()];
  const values = names.map((name) => [
    name,
    { plain: name, later: Promise.resolve(1), output: source.id, hidden: pulumi.secret("s"), open: unknown() },
  ]);
  return { ...Object.fromEntries(values), apiVersion: "other/v1", kind: "Other", status: { a: 1 }, stray: 1 };
}

const outputsOf = (resource) =>
  Object.keys(resource)
    .filter((key) => pulumi.Output.isInstance(resource[key]))
    .sort();

async function observe(make, options) {
  const requests = await startEngine(options);
  const source = new pulumi.CustomResource("test:index:Source", "source");
  const made = [make(source)].flat();
  await Promise.all([source, ...made].map(settled));
  return { requests: requests.sort((a, b) => a.name.localeCompare(b.name)), outputs: made.map(outputsOf) };
}

async function expectSame([Ours, Theirs], make, options) {
  const ours = await observe((source) => make(Ours, source), options);
  expect(ours.requests.length).toBeGreaterThan(1);
  expect(ours).toEqual(await observe((source) => make(Theirs, source), options));
}

afterEach(() => vi.unstubAllEnvs());

it("compares every class that both know", () => {
  expect(pairs.length).toBeGreaterThan(270);
});

describe.each([true, false])("with preview %s", (preview) => {
  it.each(pairs)("$title makes the same requests", { timeout: 60_000 }, async (pair) => {
    const userOptions = {
      version: "4.1.0",
      aliases: [{ name: "old" }],
      additionalSecretOutputs: ["metadata"],
      protect: true,
    };
    const make = (Class, source) => [
      new Class("plain", argumentsFor(pair, source)),
      new Class("with-options", argumentsFor(pair, source), { ...userOptions, dependsOn: [source] }),
      Class.get("read", "shop/web"),
    ];
    await expectSame(pair.classes, make, { preview });
  });
});

it.each(pairs)("$title requires the same properties", async (pair) => {
  await startEngine();
  const demands = async (Class) => {
    const args = {};
    for (;;) {
      try {
        await settled(new Class("a", args));
        return Object.keys(args);
      } catch (error) {
        args[/^Missing required property '(\w+)'/.exec(error.message)[1]] = [];
      }
    }
  };
  expect(await demands(pair.classes[0])).toEqual(await demands(pair.classes[1]));
});

it("makes the same request with validation on", async () => {
  const { RuntimeClass } = resources(await import("@kubewright/node-v1"));
  const make = (Class, source) => new Class("gvisor", { handler: source.id, overhead: { podFixed: { cpu: "1" } } });
  for (const preview of [true, false]) await expectSame([RuntimeClass, sdk.node.v1.RuntimeClass], make, { preview });
});

it("recognises the other SDK's instances", async () => {
  await startEngine();
  const [Ours, Theirs] = pairs.find(({ title }) => title === "v1 ConfigMap").classes;
  const made = [new Ours("a"), new Theirs("b"), new sdk.core.v1.ConfigMapPatch("c")];
  await Promise.all(made.map(settled));
  for (const Class of [Ours, Theirs]) expect([...made, null].map(Class.isInstance)).toEqual([true, true, false, false]);
});

it("leaves references to the SDK's classes when it is loaded", async () => {
  await startEngine();
  const map = new sdk.core.v1.ConfigMap("a");
  const { construct } = pulumi.runtime.getResourceModule("kubernetes", "core/v1", providerVersion);
  const reference = construct("a", "kubernetes:core/v1:ConfigMap", await settled(map));
  await settled(reference);
  expect(reference).toBeInstanceOf(sdk.core.v1.ConfigMap);
});

it.each([
  [undefined, {}],
  [
    {
      kubeconfig: "a",
      context: "b",
      namespace: "c",
      enableServerSideApply: false,
      alwaysRender: true,
      kubeClientSettings: { qps: 5 },
    },
    {},
  ],
  [
    { kubeClientSettings: { timeout: 1 }, helmReleaseSettings: {} },
    {
      KUBECONFIG: "made-up",
      PULUMI_K8S_ENABLE_CONFIGMAP_MUTABLE: "T",
      PULUMI_K8S_ENABLE_PATCH_FORCE: "0",
      PULUMI_K8S_CLIENT_BURST: "9",
      PULUMI_K8S_HELM_PLUGINS_PATH: "p",
    },
  ],
])("makes the same provider from %j", async (args, environment) => {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  await expectSame([Provider, sdk.Provider], (Class) => new Class("cluster", args));
});

it("tells Pulumi's plugin discovery the same provider version", () => {
  expect(JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).pulumi.version).toBe(
    providerVersion,
  );
});
