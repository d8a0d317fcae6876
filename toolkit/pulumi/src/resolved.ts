import * as pulumi from "@pulumi/pulumi";

/** The value of an input, with Pulumi's mark in place of each part that a preview does not know. */
export function resolved(input: unknown): Promise<unknown> {
  // `apply` would not run while any part is unknown. Pulumi's own serialiser reads an Output this way too.
  const output = pulumi.output(input) as unknown as { promise(withUnknowns: true): Promise<unknown> };
  return output.promise(true);
}
