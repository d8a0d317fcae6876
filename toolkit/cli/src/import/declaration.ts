/** Decides how one object is written. */
import { builtInKinds, resolveKind } from "@kubewright/catalog";
import { type AnyKind, describeIssue, formatPath, schemaOf } from "@kubewright/core-utils";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { literal } from "@kubewright/emit";
import { isSecret, withoutValues } from "./secrets.js";
import { withoutServerSet } from "./server-set.js";

export interface Declaration {
  readonly object: Fields;
  /** The kind's method that takes the object. Without one, it is written as plain data. */
  readonly call?: { readonly packageName: string; readonly kind: string; readonly method: Method };
  /** Lines of a comment. */
  readonly notes: readonly string[];
  readonly errors: readonly string[];
  readonly secretValues: "included" | "left out" | undefined;
}

type Method = "create" | "patch" | "schema.parse";

export interface Settings {
  readonly kubernetesVersion?: string | undefined;
  readonly includeSecrets?: boolean | undefined;
}

export async function declare(given: Fields, { kubernetesVersion, includeSecrets }: Settings): Promise<Declaration> {
  const options = { kubernetesVersion };
  const resolution = await resolveKind(String(given.apiVersion), String(given.kind), options);
  const kind = resolution.status === "found" ? resolution.kind : undefined;
  const whole = withoutServerSet(given, kind);
  // What counts here is whether `create` would throw.
  const issues = kind?.validate(whole, options).issues ?? ("issue" in resolution ? [resolution.issue] : []);
  const errors = issues.filter(({ severity }) => severity === "error").map(describeIssue);

  const showsValues = includeSecrets || !isSecret(whole);
  const { object, leftOut } = showsValues ? { object: whole, leftOut: [] } : withoutValues(whole);
  const notes = leftOut.map((path) => `Left out, as it is secret: ${literal(formatPath(path))}`);
  const secretValues = leftOut.length > 0 ? "left out" : isSecret(whole) && showsValues ? "included" : undefined;

  // Without its values a Secret is a part of one. The verdict's `value` lacks the nulls, which the types would refuse.
  const partial = leftOut.length > 0 && Boolean(valueAt(object, ["metadata", "name"]));
  const value = errors.length === 0 ? kind?.validate(object, { ...options, partial }).value : undefined;
  const entry = builtInKinds.find((one) => one.apiVersion === given.apiVersion && one.kind === given.kind);
  if (kind && entry && value) {
    const call = { ...entry, method: partial ? "patch" : methodFor(kind, value) } as const;
    return { object: { ...value }, call, notes, errors, secretValues };
  }
  const reason = kind || errors.length > 0 ? "it is not valid as it stands" : "no package has its kind";
  return { object, notes: [`Untyped, because ${reason}.`, ...notes], errors, secretValues };
}

/** The server takes a little that the types do not, such as `""` for an enum. */
function methodFor(kind: AnyKind, object: object): Method {
  return schemaOf(kind.shape).safeParse(object).success ? "create" : "schema.parse";
}
