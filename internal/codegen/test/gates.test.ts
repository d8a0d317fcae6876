import { readdirSync } from "node:fs";
import { isGateOnIn } from "@kubewright/core-utils/rules";
import type { FeatureGate } from "@kubewright/core-utils/shapes";
import { expect, it } from "vitest";
import type { Corrections } from "../src/corrections/corrections.js";
import { newestRelease, oldestFullRelease, readSnapshot } from "../src/snapshot.js";

/** It was gone before the oldest release whose gates are known. */
const retired = "IngressClassNamespacedParams";

it("states for each gated field and kind the default that the table of gates has", async () => {
  const gates: FeatureGate[] = [];
  for (const file of readdirSync(new URL("../src/corrections/groups", import.meta.url))) {
    const corrections: Corrections = (await import(`../src/corrections/groups/${file.slice(0, -3)}.ts`)).corrections;
    gates.push(...Object.values(corrections.gates ?? {}));
    gates.push(...Object.values(corrections.kinds ?? {}).flatMap(({ gate }) => gate ?? []));
  }
  const length = newestRelease(readSnapshot()) - oldestFullRelease + 1;
  const releases = Array.from({ length }, (_, index) => oldestFullRelease + index);
  const differs = ({ name, onSince = Infinity }: FeatureGate): boolean =>
    name !== retired && releases.some((release) => isGateOnIn(release, undefined, name) !== release >= onSince);
  expect(gates.length).toBeGreaterThan(50);
  expect(gates.filter(differs)).toEqual([]);
});
