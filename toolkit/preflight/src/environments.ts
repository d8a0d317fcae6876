/** Tells which parts of a repository go into one cluster. */
import { groupKindOf } from "@kubewright/client/shared";
import { type Fields, sameValue, valueAt } from "@kubewright/core-utils/rules";
import { controllerOf } from "./controllers/controllers.js";

export interface Member {
  readonly object: Fields;
  /** Where it goes if it names no namespace. */
  readonly namespace: string;
  /** The place in a base or template that it was rendered from. */
  readonly origin?: string | undefined;
}

/** What is certainly deployed together: the plain files of one folder, one base, or one root with all that it declares. */
export interface Part {
  /** The steps of its path. */
  readonly path: readonly string[];
  readonly members: readonly Member[];
}

export interface Environment<P extends Part> {
  /** The steps that set its paths apart, such as `staging`. Empty if there is no other environment. */
  readonly names: readonly string[];
  readonly parts: readonly P[];
}

/** Applications may each bring a copy of one Namespace or ConfigMap, but not of each other's workloads and Services. */
function* claimsOf({ object, namespace, origin }: Member): Generator<[key: string, content?: object]> {
  const { apiVersion, kind } = object;
  const name = valueAt(object, ["metadata", "name"]);
  if (typeof apiVersion !== "string" || typeof kind !== "string" || typeof name !== "string") return;
  const type = groupKindOf({ apiVersion, kind });
  if (type === "Service" || controllerOf({ apiVersion, kind })) {
    yield [`${type} ${name}`];
    if (origin) yield [origin];
    return;
  }
  // A namespace that is settled later counts as none, which is what it comes to for a cluster-wide object.
  const own = valueAt(object, ["metadata", "namespace"]);
  yield [`${type} ${(typeof own === "string" && own) || namespace}/${name}`, object];
}

/** Each group of parts that give their own versions of one object. */
function rivalsAmong(parts: readonly Part[]): Part[][] {
  const claims = new Map<string, Map<Part, object | undefined>>();
  for (const part of parts) {
    for (const [key, content] of part.members.flatMap((member) => [...claimsOf(member)])) {
      claims.set(key, (claims.get(key) ?? new Map()).set(part, content));
    }
  }
  return [...claims.values()].flatMap((claimants) => {
    const [first, ...others] = claimants.values();
    return others.some((other) => !first || !sameValue(first, other)) ? [[...claimants.keys()]] : [];
  });
}

/** For each part that has rivals, the earliest step at which their paths differ. */
function namesOfRivals(parts: readonly Part[]): Map<Part, string> {
  const depths = new Map<Part, number>();
  for (const rivals of rivalsAmong(parts)) {
    const longest = rivals.reduce((a, b) => (b.path.length > a.path.length ? b : a));
    const depth = longest.path.findIndex((step, at) => rivals.some(({ path }) => path[at] !== step));
    if (depth >= 0) for (const part of rivals) depths.set(part, Math.min(depth, depths.get(part) ?? depth));
  }
  return new Map([...depths].map(([part, depth]) => [part, part.path[depth] ?? "."]));
}

/**
 * Parts that give one object each in their own way cannot share a cluster. Any other part goes with those whose name
 * is in its path, as `monitoring/staging` does with `shop/staging`, or else with all.
 */
export function separate<P extends Part>(parts: readonly P[]): Environment<P>[] {
  const nameOf = parts.length > 1 ? namesOfRivals(parts) : new Map<Part, string>();
  const names = new Set(nameOf.values());
  if (names.size === 0) return [{ names: [], parts }];
  return [...names].flatMap((name) => {
    const belongs = (part: P): boolean =>
      nameOf.has(part)
        ? nameOf.get(part) === name
        : part.path.includes(name) || !part.path.some((step) => names.has(step));
    return separate(parts.filter(belongs)).map((inner) => ({ ...inner, names: [name, ...inner.names] }));
  });
}
