import type { Check, FieldChecks } from "@kubewright/core-utils/rules";

/**
 * Exactly one of the fields is set. The first that is set, in the order given, is checked, and the others are forbidden
 * under their name in `serverNames` or else their own.
 */
export function alternatives<Value extends object>(
  checks: NoInfer<FieldChecks<Value>>,
  missing: string,
  serverNames: Readonly<Record<string, string>> = {},
): Check<Value> {
  const options = new Map(
    Object.entries(checks).map(([name, check], rank) => [name, { name, rank, check: check as Check<unknown> }]),
  );
  return (value, at) => {
    let first: ReturnType<typeof options.get>;
    let count = 0;
    for (const name in value) {
      const option = options.get(name);
      if (!option) continue;
      count++;
      if (!first || option.rank < first.rank) first = option;
    }
    if (!first) {
      at.required(missing);
      return;
    }
    for (const name in count > 1 ? value : undefined) {
      if (name === first.name || !options.has(name)) continue;
      const place = at.field(name).renamed(serverNames[name] ?? name);
      place.forbidden(`cannot be set together with ${first.name}`);
    }
    first.check(value[first.name as keyof Value], at.field(first.name));
  };
}
