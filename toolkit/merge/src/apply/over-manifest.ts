import type { Fields } from "@kubewright/core-utils/rules";
import { layoutOf, type MergeKind } from "../layout.js";
import { fieldsOf } from "./fields-of.js";
import { overlay } from "./overlay.js";
import { withoutReleased } from "./release-fields.js";

/**
 * The merge of an apply where no `managedFields` are at hand: the applier owns what its `earlier` manifest gave, and
 * nobody owns the rest. It refuses nothing.
 */
export function applyOverManifest(kind: MergeKind, stored: object, applied: object, earlier?: object): Fields {
  const layout = layoutOf(kind);
  const had = earlier && fieldsOf(layout, earlier);
  return withoutReleased(layout, overlay(layout, stored, applied), had, had && fieldsOf(layout, applied)) as Fields;
}
