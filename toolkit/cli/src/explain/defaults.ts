import { type AnyKind, isEmpty, isValidationError, type Shape } from "@kubewright/core-utils";
import { type Step, structOf } from "./fields.js";

type Fields = Readonly<Record<string, unknown>>;

const SAMPLE_KEY = "key";

/** The least that makes the way down exist: one item in each list and map, and no field beside the way. */
function skeleton(shape: Shape, steps: readonly Step[]): unknown {
  if (shape.type === "list") return [skeleton(shape.items, steps)];
  if (shape.type === "map") return { [SAMPLE_KEY]: skeleton(shape.values, steps) };
  const [step, ...rest] = steps;
  return step === undefined ? {} : { [step[0]]: skeleton(step[1].shape, rest) };
}

function valueIn(shape: Shape, value: unknown, steps: readonly Step[]): Fields | undefined {
  const container = value as Fields | undefined;
  if (shape.type === "list") return valueIn(shape.items, container?.[0], steps);
  if (shape.type === "map") return valueIn(shape.values, container?.[SAMPLE_KEY], steps);
  const [step, ...rest] = steps;
  return step === undefined ? container : valueIn(step[1].shape, container?.[step[0]], rest);
}

/**
 * What the server fills into the object at `steps` when that object is given empty.
 * It comes from running the kind's own defaults, so it cannot drift from them.
 */
export function defaultsAt(kind: AnyKind, steps: readonly Step[], kubernetesVersion: string): Map<string, unknown> {
  let filled: Fields | undefined;
  try {
    filled = valueIn(
      kind.shape,
      kind.withDefaults(skeleton(kind.shape, steps) as object, { kubernetesVersion }),
      steps,
    );
  } catch (error) {
    // The release lacks the kind or a field on the way, so it has no defaults for it.
    if (!isValidationError(error)) throw error;
  }
  const fields = structOf(steps.at(-1)?.[1].shape ?? kind.shape)?.fields();
  const isDefault = ([name, value]: [string, unknown]) => {
    const field = fields?.get(name);
    if (field === undefined || (steps.length === 0 && ["apiVersion", "kind", "status"].includes(name))) return false;
    return structOf(field.shape) !== field.shape && !(field.zero && (!value || isEmpty(value)));
  };
  return new Map(Object.entries(filled ?? {}).filter(isDefault));
}
