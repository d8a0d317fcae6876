import { describe, expect, it } from "vitest";
import { gateStages, newestWithGates, oldestWithGates } from "../src/feature-gates/table.js";
import { defineKind, type FeatureGates, featureGatesProblem, parseFeatureGates } from "../src/index.js";
import { fields, isGateOnIn, nonNegative, oneOf, positive, relaxedBy, violates } from "../src/rules/index.js";
import { int32, string, struct } from "../src/shape.js";

interface Lamp {
  apiVersion: "example.com/v1";
  kind: "Lamp";
  level?: number;
  spare?: number;
  mode?: string;
  alpha?: number;
  beta?: number;
}

const level = relaxedBy("HPAScaleToZero", positive, nonNegative);

const Lamp = defineKind<Lamp>({
  apiVersion: "example.com/v1",
  kind: "Lamp",
  plural: "lamps",
  namespaced: false,
  verbs: ["create"],
  subresources: [],
  releases: { newest: 34 },
  shape: struct("Lamp", () => [
    ["apiVersion", string],
    ["kind", string],
    ["level", int32],
    ["spare", int32],
    ["mode", string],
    ["alpha", int32, { gate: { name: "EnvFiles" } }],
    ["beta", int32, { gate: { name: "PodLevelResources", onSince: 34 } }],
  ]),
  defaults(lamp, release, gates) {
    if (isGateOnIn(release, gates, "EnvFiles")) lamp.alpha ??= 7;
  },
  behaviour: {
    always: fields({
      level,
      spare: (value, at) => violates(level, value, at) && at.invalid("must be a level"),
      mode: oneOf("Plain", { value: "Near", gate: "PreferSameTrafficDistribution" }),
      alpha: positive,
      beta: positive,
    }),
  },
});

const issuesOf = (lamp: object, featureGates?: FeatureGates, kubernetesVersion = "1.34") =>
  Lamp.validate(lamp, { kubernetesVersion, featureGates }).issues;

const codesOf = (lamp: object, gates?: FeatureGates) => issuesOf(lamp, gates).map((one) => `${one.field} ${one.code}`);

describe("a gated field", () => {
  const onlyAlpha = ["alpha object/rule", "beta feature-gate/dropped-field"];
  const onlyBeta = ["alpha feature-gate/dropped-field", "beta object/rule"];

  it.each<[FeatureGates | undefined, string[]]>([
    [undefined, onlyBeta],
    [{ EnvFiles: undefined, WatchList: false }, onlyBeta],
    [{ EnvFiles: true, PodLevelResources: false }, onlyAlpha],
    [{ AllAlpha: true, AllBeta: false }, onlyAlpha],
    [{ EnvFiles: false, PodLevelResources: true, AllAlpha: true, AllBeta: false }, onlyBeta],
  ])("is checked or dropped under %j", (gates, codes) => {
    expect(codesOf({ alpha: 0, beta: 0 }, gates).sort()).toEqual(codes);
  });

  it("is defaulted and written only with its gate", () => {
    const featureGates = { EnvFiles: true, PodLevelResources: false };
    const type = { apiVersion: "example.com/v1", kind: "Lamp" };
    expect(Lamp.withDefaults({ beta: 1 }, { featureGates })).toEqual({ ...type, alpha: 7 });
    expect(Lamp.withDefaults({ alpha: 1, beta: 1 })).toEqual({ ...type, beta: 1 });
  });
});

describe("a gated rule", () => {
  it("names the gate only where it would lift the refusal", () => {
    expect(issuesOf({ level: 0 })[0]?.message).toContain("HPAScaleToZero");
    expect(issuesOf({ level: -1 })[0]?.message).not.toContain("HPAScaleToZero");
    expect(codesOf({ level: 0 }, { HPAScaleToZero: true })).toEqual([]);
    expect(codesOf({ level: -1 }, { HPAScaleToZero: true })).toEqual(["level object/rule"]);
  });

  it("sees the gates when it is asked on the side", () => {
    expect(codesOf({ spare: 0 })).toEqual(["spare object/rule"]);
    expect(codesOf({ spare: 0 }, { HPAScaleToZero: true })).toEqual([]);
  });

  it("says why an enum's value is missing", () => {
    expect(issuesOf({ mode: "Near" }, undefined, "1.33")[0]?.message).toContain("on by default from Kubernetes 1.34");
    expect(issuesOf({ mode: "Near" }, { AllBeta: false })[0]?.message).toContain("which is turned off");
    expect(issuesOf({ mode: "Near" }, { AllAlpha: true }, "1.33")).toEqual([]);
    expect(issuesOf({ mode: "Near" }, { AllAlpha: true }, "1.32")).toHaveLength(1);
  });
});

describe("the settings", () => {
  it.each<[object, number, string]>([
    [{ HPAScaleToZer0: true }, 34, 'has no feature gate "HPAScaleToZer0"; did you mean HPAScaleToZero?'],
    [{ allalpha: true }, 34, "did you mean AllAlpha?"],
    [{ constructor: true }, 34, 'has no feature gate "constructor"'],
    [{ EnvFiles: true }, 33, "it arrives in 1.34"],
    [{ KMSv2: true }, 34, "the last release that has it is 1.31"],
    [{ SidecarContainers: false }, 34, "is locked to true"],
    [{ EnvFiles: "true" }, 34, "must be true or false"],
    [["EnvFiles"], 34, "must be an object"],
  ])("%j are refused in 1.%i", (gates, release, problem) => {
    expect(featureGatesProblem(gates as FeatureGates, release)).toContain(problem);
    expect(issuesOf({ level: 0 }, gates as FeatureGates, `1.${release}`)).toMatchObject([
      { severity: "error", code: "options/feature-gates", message: expect.stringContaining(problem) },
    ]);
  });

  it("may hold gates that change no verdict, locked ones at their value, and any of an unknown release", () => {
    expect(featureGatesProblem({ MemoryQoS: true, SidecarContainers: true, KMSv1: true }, 34)).toBeUndefined();
    expect(featureGatesProblem({ NotYetInvented: true }, newestWithGates + 1)).toBeUndefined();
  });

  it("are read as the server's flag is", () => {
    expect(parseFeatureGates(" A=true, kube:B = False,C=1,,A=f")).toEqual({ A: false, B: false, C: true });
    for (const text of ["A", "A=yes", "=true", "A=true;B=true"])
      expect(() => parseFeatureGates(text)).toThrow(RangeError);
  });
});

it("has a stage of every gate for every release", () => {
  const row = new RegExp(`^[-+aAbBgGlL]{${newestWithGates - oldestWithGates + 1}}$`);
  expect(Object.entries(gateStages).filter(([, stages]) => !row.test(stages))).toEqual([]);
});
