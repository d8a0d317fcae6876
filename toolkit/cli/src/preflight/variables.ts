import type { Input } from "@kubewright/sources";

/** The input as Flux would complete it. A `${VAR}` that is valid as text may still be no image, or no object's name. */
export async function withVariables(input: Input): Promise<Input> {
  const object = await input.substituted?.();
  if (!object) return input;
  const { substituted: _, ...rest } = input;
  return { ...rest, object };
}
