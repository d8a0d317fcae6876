import { Deployment as DeploymentKind } from "@kubewright/apps-v1";
import { findKind } from "@kubewright/catalog";
import * as coreV1 from "@kubewright/core-v1";
import * as nodeV1 from "@kubewright/node-v1";
import * as pulumi from "@pulumi/pulumi";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Provider, providerVersion, resources } from "../src/index.js";
import { settled, startEngine, unknown } from "./engine.js";

vi.setConfig({ testTimeout: 60_000 });

const { RuntimeClass, RuntimeClassPatch, RuntimeClassList } = resources(nodeV1);
const { ConfigMap, ConfigMapPatch, Secret, Service } = resources(coreV1);
const { IPAddress } = resources({ IPAddress: await findKind("networking.k8s.io/v1", "IPAddress") });
const { Deployment } = resources({ Deployment: DeploymentKind });

/** A refused resource surfaces as Pulumi's runner sees it: as a rejection that nothing handles. */
async function run(make, options) {
  const requests = await startEngine(options);
  const logged = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection");
  try {
    const refusal = new Promise((resolve) => process.on("unhandledRejection", resolve));
    const error = await Promise.race([refusal, settled(make()).then(() => undefined)]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    return { error, requests, warnings: logged.mock.calls.map(([message]) => message) };
  } finally {
    process.removeAllListeners("unhandledRejection");
    for (const listener of listeners) process.on("unhandledRejection", listener);
  }
}

describe("what the provider refuses", () => {
  const codesOf = async (make) =>
    (await run(make, { preview: true })).error?.issues
      .filter(({ severity }) => severity === "error")
      .map(({ code, field }) => `${code} ${field}`);
  const generated = { metadata: { generateName: "a-" } };
  const using = (settings) => ({ provider: new Provider("cluster", settings) });
  const ports = [{ port: 80 }];

  it.each([
    ["a bad logical name", () => new ConfigMap("Bad_Name"), ["object/rule metadata.name"]],
    ["the same with a name", () => new ConfigMap("Bad_Name", { metadata: { name: "good" } }), undefined],
    ["the same, renamed", () => new ConfigMap("Bad_Name", {}, { aliases: [{ name: "good" }] }), undefined],
    [
      "the same, renamed by a transformation",
      () =>
        new ConfigMap(
          "Bad_Name",
          {},
          { transformations: [({ props, opts }) => ({ props, opts: { ...opts, aliases: [{ name: "good" }] } })] },
        ),
      undefined,
    ],
    [
      "a name that cannot be made up",
      () => new IPAddress("a", { spec: { parentRef: { resource: "services", name: "a" } } }),
      ["object/rule metadata.name"],
    ],
    ["room for the suffix", () => new Service("a".repeat(54), { spec: { ports } }), undefined],
    ["no room for it", () => new Service("a".repeat(55), { spec: { ports } }), ["object/rule metadata.name"]],
    ["an unnamed Patch", () => new ConfigMapPatch("a", {}), ["pulumi/unnamed-patch metadata.name"]],
    ["a Patch of unknown name", () => new ConfigMapPatch("a", { metadata: { name: unknown() } }), undefined],
    [
      "a Patch without apply",
      () => new ConfigMapPatch("a", { metadata: { name: "a" } }, using({ enableServerSideApply: false })),
      ["pulumi/patch-needs-apply "],
    ],
    ["generateName", () => new ConfigMap("a", generated), ["pulumi/generate-name metadata.generateName"]],
    ["the same without apply", () => new ConfigMap("a", generated, using({ enableServerSideApply: false })), undefined],
    [
      "the same in an unknown mode",
      () => new ConfigMap("a", generated, using({ enableServerSideApply: unknown() })),
      undefined,
    ],
    [
      "the same when rendering",
      () => new ConfigMap("a", generated, using({ enableServerSideApply: false, renderYamlToDirectory: "out" })),
      ["pulumi/generate-name metadata.generateName"],
    ],
  ])("%s", async (_, make, expected) => {
    expect(await codesOf(make)).toEqual(expected);
  });

  it.each([
    ["kubernetes:enableServerSideApply", "false", () => new ConfigMap("a", generated)],
    ["pulumi:autonaming", '{"pattern":"app"}', () => new ConfigMap("Bad_Name")],
  ])("heeds the stack's %s", async (key, value, make) => {
    pulumi.runtime.setAllConfig({ [key]: value });
    onTestFinished(() => pulumi.runtime.setAllConfig({}));
    expect(await codesOf(make)).toBeUndefined();
  });

  it("says where the name comes from, and where the resource was made", async () => {
    const { error } = await run(() => new ConfigMap("Bad_Name"));
    expect(error.message).toContain('the provider makes it from "Bad_Name"');
    expect(error.stack).toMatch(/^InvalidResourceError: .*\n {4}at .*validation\.test\.ts/s);
  });

  it("warns of a list", async () => {
    const { error, warnings } = await run(() => new RuntimeClassList("all", { items: [{ handler: "a" }] }));
    expect([error, warnings]).toEqual([undefined, [expect.stringContaining("refuses to create a list")]]);
  });
});

describe.each([true, false])("with preview %s", (preview) => {
  it("stops a bad resource before the provider, naming it and the field", async () => {
    const { error, requests } = await run(() => new RuntimeClass("gvisor", { handler: Promise.resolve("Runsc") }), {
      preview,
    });
    expect(error.message).toMatch(
      /^kubernetes:node\.k8s\.io\/v1:RuntimeClass "gvisor" is invalid:\n {2}handler: must be a DNS label/,
    );
    expect([pulumi.RunError.isInstance(error), error.issues[0].path, requests]).toEqual([true, ["handler"], []]);
  });

  it("needs no name, and adds no property", async () => {
    let made = {};
    const make = () => {
      made = new RuntimeClass("gvisor", { handler: pulumi.output("runsc") });
      return made;
    };
    const { error, requests, warnings } = await run(make, { preview });
    expect([error, warnings]).toEqual([undefined, []]);
    expect(requests[0].inputs).toEqual({ apiVersion: "node.k8s.io/v1", kind: "RuntimeClass", handler: "runsc" });
    expect(Object.keys(made).filter((key) => key.startsWith("kubewright"))).toEqual([]);
  });

  it("shows no secret value", async () => {
    for (const make of [
      () => new RuntimeClass("a", { handler: pulumi.secret("Hunter2") }),
      () => new RuntimeClass("a", { handler: "a", overhead: pulumi.secret({ podFixed: { cpu: "Hunter2" } }) }),
      () => new Secret("a", { data: { key: "Hunter2" } }),
    ]) {
      const { error } = await run(make, { preview });
      expect(error.issues).toHaveLength(1);
      expect(`${error.stack} ${JSON.stringify(error.issues)}`).not.toContain("Hunter2");
    }
  });
});

describe("an unknown value", () => {
  const preview = { preview: true };

  it("leaves the other fields checked", async () => {
    const args = { handler: "Bad", metadata: { name: unknown() }, overhead: { podFixed: { cpu: unknown() } } };
    const { error } = await run(() => new RuntimeClass("gvisor", args), preview);
    expect(error.issues.map((issue) => issue.field)).toEqual(["handler"]);
  });

  it("suspends the rules that need it", async () => {
    const template = {
      metadata: { labels: { app: unknown() } },
      spec: { containers: [{ name: "web", image: unknown() }] },
    };
    const spec = { selector: { matchLabels: { app: "web" } }, template };
    expect((await run(() => new Deployment("web", { metadata: unknown(), spec }), preview)).error).toBeUndefined();
    expect((await run(() => new RuntimeClass("a", { handler: unknown() }), preview)).error).toBeUndefined();
  });
});

it("checks what a patch gives, and asks for no more", async () => {
  expect((await run(() => new RuntimeClassPatch("a", { metadata: { name: "a" } }))).error).toBeUndefined();
  expect((await run(() => new RuntimeClassPatch("a", { handler: "A" }))).error.issues[0].field).toBe("handler");
});

it("checks each item of a list", async () => {
  const { error } = await run(
    () => new RuntimeClassList("all", { items: [{ handler: "a" }, unknown(), { handler: "A" }] }),
    { preview: true },
  );
  expect(error.issues.map((issue) => issue.field)).toEqual(["items[2].handler"]);
});

it("can warn instead, or not check", async () => {
  const warned = await run(() => new RuntimeClass("a", { handler: "A" }, { validation: "warn" }));
  expect([warned.requests.length, warned.warnings]).toEqual([
    1,
    [expect.stringContaining('RuntimeClass "a": handler: must be')],
  ]);
  const unchecked = resources(nodeV1, { validation: "off" });
  const silent = await run(() => new unchecked.RuntimeClass("a", { handler: "A" }));
  expect([silent.requests.length, silent.warnings]).toEqual([1, []]);
});

it("judges by the chosen release", async () => {
  const { error } = await run(() => new RuntimeClass("a", { handler: "a" }, { kubernetesVersion: "1.19" }));
  expect(error.message).toContain("it arrives in 1.20");
});

it("names a missing property, unless the resource exists", async () => {
  await startEngine();
  expect(() => new RuntimeClass("a", {})).toThrow(/Missing required property 'handler'/);
  expect(await RuntimeClass.get("a", "gvisor").id.promise()).toBe("gvisor");
});

it("names a bad option or group", () => {
  expect(() => resources(nodeV1, { validation: "loud" })).toThrow(/"loud"/);
  expect(() => resources(nodeV1, { kubernetesVersion: "new" })).toThrow(/"new"/);
  expect(() => resources(nodeV1.RuntimeClass)).toThrow(/found no kind/);
});

it("turns references back into its classes", async () => {
  await startEngine();
  const urn = await settled(new RuntimeClass("a", { handler: "runsc" }));
  const { construct } = pulumi.runtime.getResourceModule("kubernetes", "node.k8s.io/v1", providerVersion);
  expect(await construct("a", "kubernetes:node.k8s.io/v1:RuntimeClass", urn).handler.promise()).toBe("runsc");

  const { constructProvider } = pulumi.runtime.getResourcePackage("kubernetes", providerVersion);
  const provider = constructProvider("cluster", "pulumi:providers:kubernetes", await settled(new Provider("cluster")));
  await settled(provider);
  expect(provider).toBeInstanceOf(Provider);
});

describe("with transformations", () => {
  const setting =
    (handler) =>
    ({ props, opts, type }) =>
      type.endsWith(":RuntimeClass") ? { props: { ...structuredClone(props), handler }, opts } : undefined;
  const component = (handler) =>
    new pulumi.ComponentResource("shop:index:Sandbox", "sandbox", {}, { transformations: [setting(handler)] });

  it("judges what a parent's transformation makes of the arguments, and shows it nothing else", async () => {
    const mended = await run(() => new RuntimeClass("a", { handler: "Runsc" }, { parent: component("runsc") }));
    expect(mended.error).toBeUndefined();
    expect(mended.requests.at(-1).inputs).toEqual({
      apiVersion: "node.k8s.io/v1",
      kind: "RuntimeClass",
      handler: "runsc",
    });

    const broken = await run(() => new RuntimeClass("a", { handler: "runsc" }, { parent: component("Runsc") }));
    expect(broken.error.issues.map(({ field }) => field)).toEqual(["handler"]);
  });

  it("does not judge a child by its parent's kind", async () => {
    const { error, requests } = await run(
      () => new Secret("b", { stringData: { a: "b" } }, { parent: new RuntimeClass("a", { handler: "runsc" }) }),
    );
    expect([error, requests.length]).toEqual([undefined, 2]);
  });
});

it("checks the known entries of a Secret beside an unknown one", async () => {
  const { error } = await run(() => new Secret("a", { stringData: { token: unknown(), "a b": "c" } }), {
    preview: true,
  });
  expect(error.issues.map(({ path }) => path)).toEqual([["stringData", "a b"]]);
});
