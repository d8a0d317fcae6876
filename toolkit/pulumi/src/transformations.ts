import type * as pulumi from "@pulumi/pulumi";

/**
 * A transformation for one resource, not its children, that applies `finish` once all others have run: the resource's
 * own, its parents' and the stack's. Pulumi has no option for that, so it joins the end of the queue that Pulumi is
 * working through. Were that queue ever out of reach, `finish` would run at once.
 */
export function afterTransformations(
  finish: (args: pulumi.ResourceTransformationArgs) => pulumi.Inputs,
): pulumi.ResourceTransformation {
  let owner: pulumi.Resource | undefined;
  const last: pulumi.ResourceTransformation = (args) =>
    args.resource === owner ? { props: finish(args), opts: args.opts } : undefined;

  return (args) => {
    if (owner) return undefined;
    owner = args.resource;
    const queue: unknown = Reflect.get(owner, "__transformations");
    if (!Array.isArray(queue)) return last(args);
    queue.push(last);
    return undefined;
  };
}
