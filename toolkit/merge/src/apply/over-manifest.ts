/** Merging an apply whose field manager is not known. */
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { isEqual, member } from "../json.js";
import { layoutOf, type MergeKind } from "../layout.js";
import { extractOwned, mapFields } from "../owned.js";
import { fieldsOf } from "./fields-of.js";
import { hasLastApplied } from "./last-applied.js";
import { heldByAny, readManagers } from "./managers.js";
import { overlay } from "./overlay.js";
import { withoutReleased } from "./release-fields.js";

/** The applier owns what its `earlier` manifest gave, and nobody owns the rest. It refuses nothing. */
export function applyOverManifest(kind: MergeKind, stored: object, applied: object, earlier?: object): Fields {
  const layout = layoutOf(kind);
  const had = earlier && fieldsOf(layout, earlier);
  return withoutReleased(layout, overlay(layout, stored, applied), had, had && fieldsOf(layout, applied)) as Fields;
}

/**
 * The most that an earlier manifest of a live object can have given. Without `managedFields`, as kubectl prints an
 * object, that is all but the fields which `applied` leaves out and which have their defaults.
 */
export function likelyManifest(live: Fields, applied: Fields, withDefaults: (object: Fields) => object): Fields {
  const owned = heldByAny(readManagers(live));
  if (owned) return extractOwned(live, owned, []) as Fields;
  // Client-side apply owns the defaults too, and hands them on.
  if (hasLastApplied(live)) return live;
  return withoutDefaults(live, applied, withDefaults(fieldsNamedBy(applied, live) as Fields)) as Fields;
}

function fieldsNamedBy(applied: unknown, live: unknown): unknown {
  if (!isObject(applied) || !isObject(live)) return live;
  return mapFields(live, (field, key) =>
    Object.hasOwn(applied, key) ? fieldsNamedBy(applied[key], field) : undefined,
  );
}

function withoutDefaults(live: unknown, applied: unknown, defaulted: unknown): unknown {
  if (!isObject(applied) || !isObject(live)) return live;
  return mapFields(live, (field, key) => {
    if (Object.hasOwn(applied, key)) return withoutDefaults(field, applied[key], member(defaulted, key));
    return isEqual(field, member(defaulted, key)) ? undefined : field;
  });
}
