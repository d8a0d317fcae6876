import type { AnyKind } from "@kubewright/core-utils";
import { sdkClasses } from "./generated/sdk.js";

/** The three classes of a kind, by the ending of their names. */
export type Form = "" | "Patch" | "List";

export interface ClassFacts {
  readonly properties: readonly string[];
  readonly required: readonly string[];
  /** Type tokens, less `kubernetes:`. */
  readonly aliases: readonly string[];
}

export interface ClassPlan extends ClassFacts {
  readonly kind: AnyKind;
  readonly form: Form;
  /** Such as `node.k8s.io/v1` or `core/v1`. */
  readonly module: string;
  readonly token: string;
  /** A custom kind may take fields that its shape does not name. */
  readonly passesOtherArguments: boolean;
}

const list: ClassFacts = { properties: ["apiVersion", "items", "kind", "metadata"], required: ["items"], aliases: [] };

/** For a kind that `@pulumi/kubernetes` has no class for. The provider makes up a missing name. */
function fromShape({ shape }: AnyKind): ClassFacts {
  const given = ["apiVersion", "kind", "metadata", "status"];
  const fields = [...shape.fields()];
  return {
    properties: fields.map(([name]) => name),
    required: fields.filter(([name, field]) => field.required && !given.includes(name)).map(([name]) => name),
    aliases: [],
  };
}

export function planClass(kind: AnyKind, form: Form): ClassPlan {
  const module = kind.apiVersion.includes("/") ? kind.apiVersion : `core/${kind.apiVersion}`;
  const known = sdkClasses[`${module}:${kind.kind}${form === "List" ? form : ""}`];
  const facts = known ?? (form === "List" ? list : fromShape(kind));
  return {
    ...facts,
    ...(form === "Patch" && { required: [], aliases: facts.aliases.map((alias) => `${alias}Patch`) }),
    kind,
    form,
    module,
    token: `kubernetes:${module}:${kind.kind}${form}`,
    passesOtherArguments: !known && form !== "List",
  };
}
