/** Lets Pulumi turn a reference to a resource, as a component or a stack may hand over, back into an instance. */
import * as pulumi from "@pulumi/pulumi";
import type { ClassPlan } from "./class-facts.js";
import { providerVersion } from "./generated/sdk.js";
import { Provider } from "./provider.js";
import type { AnyResourceClass } from "./resource-class.js";

// Pulumi keeps one registration per version and picks the highest that fits. As a pre-release, ours neither displaces
// nor outranks that of @pulumi/kubernetes, whichever is loaded first.
const version = `${providerVersion}-kubewright`;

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
  pulumi.runtime.registerResourceModule("kubernetes", module, { version, construct });
}

export function registerProvider(): void {
  pulumi.runtime.registerResourcePackage("kubernetes", {
    version,
    constructProvider: (name, _type, urn) => new Provider(name, undefined, { urn }),
  });
}
