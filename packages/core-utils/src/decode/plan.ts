import type { Field, Shape, StructShape } from "../shape.js";
import { unsetScalar } from "./scalars.js";

/** The fields of a struct, sorted by what decoding has to do for them. */
interface Plan {
  readonly fields: ReadonlyMap<string, Step>;
  readonly alwaysThere: readonly (readonly [string, Field])[];
}

interface Step {
  readonly field: Field;
  readonly shape: Shape;
  readonly dependsOnRelease: boolean;
  /** The scalar that stands for "not set", if one does. */
  readonly unset: unknown;
}

const plans = /* @__PURE__ */ new WeakMap<StructShape, Plan>();

export function planOf(shape: StructShape): Plan {
  let plan = plans.get(shape);
  if (!plan) {
    const entries = [...shape.fields()];
    const step = (field: Field): Step => ({
      field,
      shape: field.shape,
      dependsOnRelease: (field.since ?? field.until ?? field.gate) !== undefined,
      unset: unsetScalar(field),
    });
    plan = {
      fields: new Map(entries.map(([name, field]) => [name, step(field)])),
      alwaysThere: entries.filter(([, field]) => field.zero && field.shape.type === "struct"),
    };
    plans.set(shape, plan);
  }
  return plan;
}
