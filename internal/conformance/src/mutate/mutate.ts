import type { AnyKind } from "@kubewright/core-utils";
import { formatPath, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import { type Change, operators } from "./operators.js";
import { type Site, sitesOf } from "./sites.js";
import type { Context } from "./values.js";

export interface MutationContext extends Context {
  readonly kind: AnyKind;
  /** An update must keep what identifies the stored object. */
  readonly isUpdate: boolean;
}

export function applyChanges(object: JsonObject, changes: readonly Change[]): JsonObject {
  return changes.reduce((changed, { path, value }) => withValue(changed, path, value), object);
}

/** One change, or a few, to apply in order. */
export function mutate(object: JsonObject, context: MutationContext): Change[] {
  const count = context.random.pick([1, 1, 1, 1, 1, 1, 2, 2, 3, 4]);
  const changes: Change[] = [];
  while (changes.length < count) changes.push(nextChange(applyChanges(object, changes), context, changes.at(-1)));
  return changes;
}

function nextChange(object: JsonObject, context: MutationContext, previous: Change | undefined): Change {
  const { random } = context;
  const sites = [...sitesOf(object, context.kind.shape)];
  // Fields that constrain each other are mostly neighbours, and a new part deserves a closer look.
  const near = previous && random.chance(0.6) ? previous.path.slice(0, random.pick([-1, Infinity])) : undefined;
  const weightOf = (site: Site) =>
    interest(site, context) * (near && near.length > 0 && isWithin(site.path, near) ? 50 : 1);
  for (;;) {
    const site = random.weighted(sites, weightOf);
    for (let attempt = 0; attempt < 10; attempt++) {
      const [operator] = random.weighted(operators, ([, weight]) => weight);
      const change = operator(site, context, sites);
      if (change && isUseful(object, change, context)) return change;
    }
  }
}

function interest({ path, shape, field }: Site, { donors }: Context): number {
  // Every kind shares the metadata rules, and a create discards most statuses.
  const part = path[0] === "status" ? 0.1 : path[0] === "metadata" ? 0.35 : 1;
  // Without this, most changes would fall on the names and images that every seed has.
  const rarity = 1 / Math.sqrt(1 + donors(shape, field).length);
  const roomForFields = shape.type === "struct" ? Math.max(1, shape.fields().size / 5) : 1;
  return part * rarity * roomForFields;
}

const isWithin = (path: Path, parent: Path) => parent.every((key, index) => path[index] === key);

/** Whether a change alters the object, yet leaves it addressed to the same URL. */
function isUseful(object: JsonObject, change: Change, { kind, isUpdate }: MutationContext): boolean {
  if (change.path.length === 0) return false;
  if (JSON.stringify(valueAt(object, change.path)) === JSON.stringify(change.value)) return false;
  const metadata = [...(kind.namespaced ? ["namespace"] : []), ...(isUpdate ? ["name", "uid", "resourceVersion"] : [])];
  const fixed = [["apiVersion"], ["kind"], ...metadata.map((name) => ["metadata", name])];
  const changed = applyChanges(object, [change]);
  return fixed.every((path) => valueAt(changed, path) === valueAt(object, path));
}

export function describeChange(object: JsonObject, { path, value }: Change): string {
  const show = (shown: unknown) => (shown === undefined ? "(absent)" : JSON.stringify(shown));
  return `${formatPath(path)}: ${show(valueAt(object, path))} -> ${show(value)}`;
}
