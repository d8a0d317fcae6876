import type { Field, Shape, StructShape } from "../shape.js";
import { unsetScalar } from "./scalars.js";

/** The fields of a struct, sorted by what decoding and encoding have to do for them. */
interface Plan {
  readonly fields: ReadonlyMap<string, Step>;
  readonly alwaysThere: readonly (readonly [string, Field])[];
  /** Those that the server writes even when they are not set. */
  readonly alwaysWritten: readonly Step[];
}

export interface Step {
  readonly name: string;
  readonly index: number;
  readonly isAlwaysWritten: boolean;
  readonly field: Field;
  readonly shape: Shape;
  readonly dependsOnRelease: boolean;
  /** The scalar that stands for "not set", if one does. */
  readonly unset: unknown;
}

/** In these references, the server writes an `apiGroup` that is not set as null. */
const WRITE_NULL_GROUP = ["TypedLocalObjectReference", "TypedObjectReference"];

const plans = /* @__PURE__ */ new WeakMap<StructShape, Plan>();

export function planOf(shape: StructShape): Plan {
  let plan = plans.get(shape);
  if (!plan) {
    const entries = [...shape.fields()];
    const steps = entries.map(
      ([name, field], index): Step => ({
        name,
        index,
        isAlwaysWritten: field.zero === "written" || (name === "apiGroup" && WRITE_NULL_GROUP.includes(shape.name)),
        field,
        shape: field.shape,
        dependsOnRelease: (field.since ?? field.until ?? field.gate) !== undefined,
        unset: unsetScalar(field),
      }),
    );
    plan = {
      fields: new Map(steps.map((step) => [step.name, step])),
      alwaysWritten: steps.filter((step) => step.isAlwaysWritten),
      alwaysThere: entries.filter(([, field]) => field.zero && field.shape.type === "struct"),
    };
    plans.set(shape, plan);
  }
  return plan;
}
