import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { LimitRange, ResourceQuota } from "../src/generated/index.js";

const named = <Spec>(spec: Spec) => ({ metadata: { name: "a" }, spec });

describe("LimitRange", () => {
  it.each([
    [{ type: "Volume" }, ["type Invalid"]],
    [{ type: "example.com/Image", max: { storage: 1 } }, []],
    [{ max: { storage: 1 }, type: "Pod" }, ["max[storage] Invalid"]],
    [{ type: "Pod", default: { cpu: 1 } }, ["default Forbidden"]],
    [{ type: "Pod", min: { cpu: 2 }, max: { cpu: 1 } }, ["min[cpu] Invalid"]],
    [{ type: "PersistentVolumeClaim" }, ["limits Required"]],
    [{ max: { cpu: 1 }, default: { cpu: 2 } }, ["defaultRequest[cpu] Invalid", "default[cpu] Invalid"]],
    [{ default: { cpu: 1 }, defaultRequest: { cpu: 2 } }, ["defaultRequest[cpu] Invalid"]],
    [{ default: { "a.b/gpu": 2 }, defaultRequest: { "a.b/gpu": 1 } }, ["defaultRequest[a.b/gpu] Invalid"]],
    [{ maxLimitRequestRatio: { cpu: "999m" } }, ["maxLimitRequestRatio[cpu] Invalid"]],
    [
      { min: { cpu: 1 }, max: { cpu: 2 }, maxLimitRequestRatio: { cpu: "2001m" } },
      ["maxLimitRequestRatio[cpu] Invalid"],
    ],
    [{ min: { cpu: 0 }, max: { cpu: 2 }, maxLimitRequestRatio: { cpu: 9 } }, []],
  ])("judges %j", (limit, expected) => {
    const result = LimitRange.validate(named({ limits: [{ type: "Container", ...limit }] }));
    expect(causes(result)).toEqual(expected.map((cause) => `spec.limits[0].${cause}`));
  });

  it("needs no name, and one item for each type", () => {
    expect(causes(LimitRange.validate({ spec: { limits: [{ type: "Pod" }, { type: "Pod" }] } }))).toEqual([
      "spec.limits[1].type Duplicate",
    ]);
  });

  it("derives a container's defaults from its bounds", () => {
    const limit = { type: "Container", max: { cpu: "2" }, min: { cpu: "1", memory: "1Mi" } };
    expect(LimitRange.withDefaults(named({ limits: [limit] })).spec?.limits).toEqual([
      { ...limit, default: { cpu: "2" }, defaultRequest: { cpu: "2", memory: "1Mi" } },
    ]);
  });
});

describe("ResourceQuota", () => {
  const selecting = (...matchExpressions: object[]) => ({ scopeSelector: { matchExpressions } });
  const expressions = "spec.scopeSelector.matchExpressions";

  it.each([
    [{ hard: { storage: 1, deployments: 1 } }, ["spec.hard[deployments] Invalid", "spec.hard[storage] Invalid"]],
    [{ hard: { pods: 1.5, cpu: -1, memory: 1.5 } }, ["spec.hard[cpu] Invalid", "spec.hard[pods] Invalid"]],
    [{ scopes: ["Cheap"] }, ["spec.scopes Invalid"]],
    [{ scopes: ["Terminating", "NotTerminating"] }, ["spec.scopes Invalid"]],
    [{ scopes: ["BestEffort"], hard: { cpu: 1 } }, ["spec.scopes Invalid"]],
    [{ scopes: ["BestEffort"], hard: { pods: 1, "count/services": 1 } }, []],
    [{ scopes: ["VolumeAttributesClass"], hard: { "requests.storage": 1 } }, []],
    [selecting({ scopeName: "Terminating", operator: "DoesNotExist" }), [`${expressions}.operator Invalid`]],
    [selecting({ scopeName: "PriorityClass", operator: "In" }), [`${expressions}.values Required`]],
    [selecting({ scopeName: "PriorityClass", operator: "Exists", values: ["a"] }), [`${expressions}.values Invalid`]],
    [
      { ...selecting({ scopeName: "PriorityClass", operator: "Exists" }), hard: { secrets: 1 } },
      [`${expressions} Invalid`],
    ],
  ])("judges %j", (spec, expected) => {
    expect(causes(ResourceQuota.validate(named(spec)))).toEqual(expected);
  });

  it("keeps the set of scopes, in any order", () => {
    const change = (scopes: string[]) =>
      causes(ResourceQuota.validateUpdate(named({ scopes: ["BestEffort", "Terminating"] }), named({ scopes })));
    expect(change(["Terminating", "BestEffort"])).toEqual([]);
    expect(change(["Terminating"])).toEqual(["spec.scopes Invalid"]);
  });
});
