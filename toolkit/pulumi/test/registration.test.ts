import { ConfigMap } from "@kubewright/core-v1";
import * as pulumi from "@pulumi/pulumi";
import { expect, it } from "vitest";
import { providerVersion, resources } from "../src/index.js";

const { getResourceModule, getResourcePackage, registerResourceModule, registerResourcePackage } = pulumi.runtime;

it("serves references alone, and gives way to an older SDK", () => {
  resources({ ConfigMap });
  expect(getResourceModule("kubernetes", "core/v1", providerVersion)).toBeDefined();
  expect(getResourcePackage("kubernetes", providerVersion)).toBeDefined();

  const older = {
    version: "4.1.0",
    construct: () => expect.unreachable(),
    constructProvider: () => expect.unreachable(),
  };
  registerResourceModule("kubernetes", "core/v1", older);
  registerResourcePackage("kubernetes", older);
  for (const version of ["", "4.1.0"]) {
    expect(getResourceModule("kubernetes", "core/v1", version)).toBe(older);
    expect(getResourcePackage("kubernetes", version)).toBe(older);
  }
});
