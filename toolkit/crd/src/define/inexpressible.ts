import type { Path } from "@kubewright/core-utils";
import { DefinitionError } from "../definition.js";

export const USE_A_RULE = 'state it in CEL, with .meta({ "x-kubernetes-validations": [{ rule }] })';

/** The error for what zod can say and a CustomResourceDefinition cannot. */
export function inexpressible(path: Path, what: string, advice: string): DefinitionError {
  return new DefinitionError(path, `has ${what}, which a CustomResourceDefinition cannot express: ${advice}`);
}
