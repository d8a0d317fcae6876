import { causes } from "@kubewright/testing";
import { Pod } from "../src/generated/index.js";

export const app = { name: "app", image: "example.com/app:1" };

export function pod(spec: object = {}, metadata: object = {}): object {
  return { metadata: { name: "shop", ...metadata }, spec: { containers: [app], ...spec } };
}

/** The causes for a Pod with `spec`, with `prefix` cut from each. */
export function specCauses(spec: object, release = 34, prefix = "spec."): string[] {
  return causes(Pod.validate(pod(spec), { kubernetesVersion: `1.${release}` })).map((cause) =>
    cause.replace(prefix, ""),
  );
}

export function containerCauses(container: object, spec: object = {}, release = 34): string[] {
  return specCauses({ containers: [{ ...app, ...container }], ...spec }, release, "spec.containers[0].");
}

/** A part of an object, and the causes that it brings. */
export type Case = [part: object, ...causes: string[]];

/** The same, for one minor release. */
export type ReleaseCase = [release: number, part: object, ...causes: string[]];
