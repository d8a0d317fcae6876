/** zod's checks as keywords. */
import type { Path } from "@kubewright/core-utils";
import type * as z from "zod/v4/core";
import type { Schema } from "../schema.js";
import { inexpressible, USE_A_RULE } from "./inexpressible.js";
import { withRules } from "./keywords.js";
import { withStringFormat } from "./string-formats.js";

const FLOAT32_MAX = 3.4028234663852886e38;

/** The server does not hold a number to its format, so the range is stated too. */
const NUMBER_FORMATS: Readonly<Record<z.$ZodNumberFormats, readonly [Schema, min?: number, max?: number]>> = {
  safeint: [{ type: "integer", format: "int64" }, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [{ type: "integer", format: "int32" }, -(2 ** 31), 2 ** 31 - 1],
  uint32: [{ type: "integer", format: "int64" }, 0, 2 ** 32 - 1],
  float32: [{ format: "float" }, -FLOAT32_MAX, FLOAT32_MAX],
  float64: [{ format: "double" }],
};

export function withCheck(node: Schema, check: z.$ZodCheck<never>, path: Path): Schema {
  const def = check._zod.def as z.$ZodChecks["_zod"]["def"];
  switch (def.check) {
    case "min_length":
      return withLength(node, def.minimum, undefined);
    case "max_length":
      return withLength(node, undefined, def.maximum);
    case "length_equals":
      return withLength(node, def.length, def.length);
    case "greater_than":
      return withBound(node, "minimum", Number(def.value), !def.inclusive);
    case "less_than":
      return withBound(node, "maximum", Number(def.value), !def.inclusive);
    case "multiple_of":
      if (Number.isInteger(def.value) && node.multipleOf === undefined)
        return { ...node, multipleOf: Number(def.value) };
      throw inexpressible(path, "a .multipleOf() with a fraction, or two of them", USE_A_RULE);
    case "number_format": {
      const [keywords, min = -Infinity, max = Infinity] = NUMBER_FORMATS[def.format];
      return withBound(withBound({ ...node, ...keywords }, "minimum", min, false), "maximum", max, false);
    }
    case "string_format":
      return withStringFormat(node, def, path);
    case "overwrite":
      throw inexpressible(path, "a check that changes the value, such as .trim()", "use .regex()");
    default:
      // These two only write to the registry.
      if (["describe", "meta"].includes(def.check)) return node;
      throw inexpressible(path, "a refinement", USE_A_RULE);
  }
}

function withLength(node: Schema, least: number | undefined, most: number | undefined): Schema {
  const [min, max] =
    node.type === "array" ? (["minItems", "maxItems"] as const) : (["minLength", "maxLength"] as const);
  return {
    ...node,
    ...(least !== undefined && { [min]: Math.max(least, node[min] ?? 0) }),
    ...(most !== undefined && { [max]: Math.min(most, node[max] ?? Infinity) }),
  };
}

const SIDES = {
  minimum: { sign: 1, flag: "exclusiveMinimum", operator: ">", words: ["at least", "more than"] },
  maximum: { sign: -1, flag: "exclusiveMaximum", operator: "<", words: ["at most", "less than"] },
} as const;

function withBound(node: Schema, side: keyof typeof SIDES, limit: number, exclusive: boolean): Schema {
  const { sign, flag, operator, words } = SIDES[side];
  const present = node[side] ?? -sign * Infinity;
  if (sign * limit < sign * present || (limit === present && !exclusive) || limit === -sign * Infinity) return node;
  const { [flag]: _, ...rest } = node;
  const fits = Math.abs(limit) < 2 ** 63;
  if (Number.isInteger(limit) && fits) return { ...rest, [side]: limit, ...(exclusive && { [flag]: true }) };
  if (node.type === "integer" && fits) return { ...rest, [side]: sign * Math.ceil(sign * limit) || 0 };

  // Against a whole number the server cuts a bound to 64 bits without a fraction. Where that changes it, a rule steps in.
  const bounded = fits ? { ...rest, [side]: limit } : node;
  if (fits && !exclusive && sign * limit < 0) return bounded;
  const rule = `double(self) ${operator}${exclusive ? "" : "="} ${limit.toExponential()}`;
  return withRules(bounded, [{ rule, message: `must be ${words[exclusive ? 1 : 0]} ${limit}` }]);
}
