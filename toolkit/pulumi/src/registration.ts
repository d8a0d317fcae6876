/** Lets Pulumi turn a reference to a resource, as a component or a stack may hand over, back into an instance. */
import * as pulumi from "@pulumi/pulumi";
import type { ClassPlan } from "./class-facts.js";
import { providerVersion } from "./generated/sdk.js";
import { Provider } from "./provider.js";
import type { AnyResourceClass } from "./resource-class.js";

/**
 * Pulumi keeps one registration per version, and picks the highest that fits a reference. Alone, ours must fit the
 * provider's version. Beside that of any @pulumi/kubernetes, loaded earlier or later, it must be the lowest.
 */
function lastResort<Members extends object>(members: Members, best: () => unknown): Members & { version: string } {
  let isLooking = false;
  const registration = {
    ...members,
    get version(): string {
      const lowest = "0.0.0-kubewright";
      if (isLooking) return lowest;
      isLooking = true;
      const isAlone = best() === registration;
      isLooking = false;
      return isAlone ? `${providerVersion}-kubewright` : lowest;
    },
  };
  return registration;
}

const modules = new Map<string, pulumi.runtime.ResourceModule>();
const classes = new Map<string, AnyResourceClass>();

/** For a kind of a registered module that was never given to `resources`. */
class OtherResource extends pulumi.CustomResource {
  constructor(type: string, name: string, urn: string) {
    super(
      type,
      name,
      { apiVersion: undefined, kind: undefined, metadata: undefined, spec: undefined, status: undefined },
      { urn },
    );
  }
}

function construct(name: string, type: string, urn: string): pulumi.Resource {
  const Class = classes.get(type);
  return Class ? new Class(name, undefined, { urn }) : new OtherResource(type, name, urn);
}

export function registerClass({ module, token }: ClassPlan, Class: AnyResourceClass): void {
  classes.set(token, Class);
  const best = (): unknown => pulumi.runtime.getResourceModule("kubernetes", module, "");
  const registration = modules.get(module) ?? lastResort({ construct }, best);
  modules.set(module, registration);
  pulumi.runtime.registerResourceModule("kubernetes", module, registration);
}

export function registerProvider(): void {
  const constructProvider = (name: string, _type: string, urn: string): Provider =>
    new Provider(name, undefined, { urn });
  const best = (): unknown => pulumi.runtime.getResourcePackage("kubernetes", "");
  pulumi.runtime.registerResourcePackage("kubernetes", lastResort({ constructProvider }, best));
}
