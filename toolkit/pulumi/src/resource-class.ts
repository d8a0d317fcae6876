import { featureGatesProblem, parseRelease, quote } from "@kubewright/core-utils";
import * as pulumi from "@pulumi/pulumi";
import type { ClassPlan } from "./class-facts.js";
import { providerVersion } from "./generated/sdk.js";
import { afterTransformations } from "./transformations.js";
import type { ResourceClass, ResourceOptions, ValidationOptions } from "./types.js";
import { validateArguments } from "./validation.js";

type Fields = Record<string, unknown>;
export type AnyResourceClass = ResourceClass<Fields, pulumi.CustomResource>;

// Pulumi awaits every input before it registers a resource and sends none that is undefined. So this input holds the
// request back until the verdict is in, and leaves no trace in it.
const verdictKey = "kubewrightVerdict";

export function checkOptions({ validation = "error", kubernetesVersion, featureGates }: ValidationOptions): void {
  if (!["error", "warn", "off"].includes(validation)) {
    throw new TypeError(`validation must be "error", "warn" or "off", not ${quote(String(validation))}`);
  }
  const release = parseRelease(String(kubernetesVersion));
  if (kubernetesVersion !== undefined && release === undefined) {
    throw new TypeError(`kubernetesVersion must be a release such as "1.34", not ${quote(String(kubernetesVersion))}`);
  }
  const problem = featureGates !== undefined && featureGatesProblem(featureGates, release);
  if (problem) throw new TypeError(problem);
}

function secretFieldsOf({ kind, form }: ClassPlan): string[] {
  // Other kinds keep values out of messages too, but only a Secret's are secret in the stack.
  return form !== "List" && kind.apiVersion === "v1" && kind.kind === "Secret" ? ["data", "stringData"] : [];
}

/** Every property is declared, if only as undefined: that is how Pulumi learns which outputs to make. */
function inputsOf(plan: ClassPlan, args: Fields | undefined): Fields {
  const { kind, form, properties, passesOtherArguments } = plan;
  const inputs: Fields = Object.fromEntries(properties.map((name) => [name, undefined]));
  if (!args) return inputs;
  for (const [name, value] of Object.entries(args)) {
    if (name !== "status" && (passesOtherArguments || properties.includes(name))) inputs[name] = value;
  }
  for (const name of secretFieldsOf(plan)) inputs[name] = inputs[name] ? pulumi.secret(inputs[name]) : undefined;
  return { ...inputs, apiVersion: kind.apiVersion, kind: form === "List" ? `${kind.kind}List` : kind.kind };
}

function optionsOf(plan: ClassPlan, given: pulumi.CustomResourceOptions): pulumi.CustomResourceOptions {
  const aliases = plan.aliases.map((alias) => ({ type: `kubernetes:${alias}` }));
  const additionalSecretOutputs = secretFieldsOf(plan);
  return pulumi.mergeOptions(
    { ...given, version: given.version ?? providerVersion },
    { ...(aliases.length > 0 && { aliases }), ...(additionalSecretOutputs.length > 0 && { additionalSecretOutputs }) },
  );
}

export function resourceClass(plan: ClassPlan, defaults: ValidationOptions): AnyResourceClass {
  class KubernetesResource extends pulumi.CustomResource {
    static readonly __pulumiType: string = plan.token;

    static get(name: string, id: pulumi.Input<pulumi.ID>, opts?: ResourceOptions): KubernetesResource {
      return new KubernetesResource(name, undefined, { ...opts, id });
    }

    static override isInstance(value: unknown): value is KubernetesResource {
      return (value as Fields | null | undefined)?.__pulumiType === plan.token;
    }

    constructor(name: string, args: Fields = {}, opts: ResourceOptions = {}) {
      const {
        validation = defaults.validation,
        kubernetesVersion = defaults.kubernetesVersion,
        featureGates = defaults.featureGates,
        ...options
      } = opts;
      const checks = { validation, kubernetesVersion, featureGates };
      checkOptions(checks);
      const isNew = !options.id && !options.urn;
      const missing = isNew ? plan.required.find((property) => args[property] === undefined) : undefined;
      if (missing) throw new Error(`Missing required property '${missing}' of ${plan.token} ${quote(name)}`);

      const inputs = inputsOf(plan, options.id ? undefined : args);
      if (isNew && validation !== "off") {
        // A misspelt argument is not among the inputs, and must still be reported.
        const unsent = Object.fromEntries(Object.entries(args).filter(([key]) => !Object.hasOwn(inputs, key)));
        const site = new Error();
        const judge = afterTransformations(({ props, resource, opts: final }) => ({
          ...props,
          [verdictKey]: validateArguments({ plan, name, resource, opts: final, site }, { ...unsent, ...props }, checks),
        }));
        options.transformations = [judge, ...(options.transformations ?? [])];
      }
      super(plan.token, name, inputs, optionsOf(plan, options));
      Reflect.deleteProperty(this, verdictKey);
    }
  }
  return Object.defineProperty(KubernetesResource, "name", { value: `${plan.kind.kind}${plan.form}` });
}
