import { findKind } from "@kubewright/catalog";
import { serverSideApply } from "@kubewright/merge";
import { describe, expect, it } from "vitest";
import { createChecker } from "../src/index.js";

const kind = await findKind("apps/v1", "Deployment");
const checker = await createChecker({ kubernetesVersion: "1.34" });
const labels = { app: "web" };
const web = (strategy) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: {
    strategy,
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "web" }] } },
  },
});

function live(manifest) {
  const stored = kind.withDefaults(serverSideApply(kind, undefined, manifest, { fieldManager: "ci" }));
  return { ...stored, metadata: { ...stored.metadata, uid: "1" } };
}

async function errors(object, before, fieldManager) {
  const { issues } = await checker.check(object, { operation: "apply", before, fieldManager });
  return issues.filter(({ severity }) => severity === "error").map(({ field }) => field);
}

it("knows what stays in a live object once the field manager is named", async () => {
  const recreate = web({ type: "Recreate" });
  const [defaulted, own] = [live(web(undefined)), live(web({ rollingUpdate: { maxSurge: 1 } }))];
  expect(await errors(recreate, defaulted, undefined)).toEqual([]);
  expect(await errors(recreate, defaulted, "ci")).toEqual(["spec.strategy.rollingUpdate"]);
  expect(await errors(recreate, own, "ci")).toEqual([]);
  expect(await errors(recreate, own, "other")).toEqual(["spec.strategy.rollingUpdate"]);
});

it("refuses an apply by which the only owner lets go of required fields", async () => {
  const nothing = { ...web(undefined), spec: undefined };
  expect(await errors(nothing, live(web(undefined)), "other")).toEqual([]);
  expect(await errors(nothing, live(web(undefined)), "ci")).toContain("spec.selector");
});

describe("over a live object, with no field manager named", () => {
  const recreate = web({ type: "Recreate" });
  const printed = ({ metadata: { managedFields, ...metadata }, ...rest }, annotations?) => ({
    ...rest,
    metadata: { ...metadata, annotations },
  });
  const brief = async (object, before) =>
    (await checker.check(object, { operation: "deploy", before })).issues.map(
      ({ severity, code, field }) => `${severity} ${code} ${field}`,
    );
  const clash = ["warning apply/merged-object spec.strategy.rollingUpdate"];

  it("warns of a default that an apply would keep, with or without managedFields", async () => {
    expect(await brief(recreate, live(web(undefined)))).toEqual(clash);
    expect(await brief(recreate, printed(live(web(undefined))))).toEqual(clash);
    expect(await brief(web(undefined), printed(live(web(undefined))))).toEqual([]);
  });

  it("is silent where someone's manifest gave the field", async () => {
    const own = live(web({ rollingUpdate: { maxSurge: 1 } }));
    expect(await brief(recreate, own)).toEqual([]);
    expect(await brief(recreate, printed(own))).toEqual([]);
    const byClient = { "kubectl.kubernetes.io/last-applied-configuration": "{}" };
    expect(await brief(recreate, printed(live(web(undefined)), byClient))).toEqual([]);
  });
});
