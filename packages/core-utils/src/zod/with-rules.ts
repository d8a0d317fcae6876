import type * as z from "zod";
import type { Fields } from "../data.js";
import type { Issue } from "../issue.js";
import type { ValidationResult } from "../kind/kind.js";
import { unknownFields } from "../kind/unknown-fields.js";
import type { StructShape } from "../shape.js";
import { fieldSchemas } from "./schema-of.js";
import { isExtension, type Parse, type StructDef, zodStruct } from "./struct.js";

type Payload = z.core.ParsePayload;

interface Validator {
  readonly shape: StructShape;
  /** The minor release that `validate` goes by. */
  readonly release: number;
  validate(input: unknown): ValidationResult<unknown>;
}

/**
 * A zod object with the verdict of `validate`. One that is derived from it, by `pick` or `extend` for instance, is
 * parsed by its own shape first, and then keeps each rule that needs only the fields that are still the original's.
 */
export function schemaWithRules(validator: Validator): z.ZodObject {
  const withRules = (parse: Parse, def: StructDef): Parse => {
    let isDerived: boolean | undefined;
    const validateParsed = (payload: Payload): Payload =>
      payload.issues.length > 0
        ? payload
        : report(payload, validator.validate(knownFields(validator, def, payload.value)));

    return (payload, context) => {
      isDerived ??= differsFromOriginal(def);
      if (isDerived) {
        const parsed = parse(payload, context);
        return parsed instanceof Promise ? parsed.then(validateParsed) : validateParsed(parsed);
      }
      const result = validator.validate(payload.value);
      if (result.valid) payload.value = result.value;
      return report(payload, result);
    };
  };
  return zodStruct(validator.shape, () => fieldSchemas(validator.shape, "whole"), withRules);
}

function differsFromOriginal({ shape, catchall, original }: StructDef): boolean {
  const fields = original.fields();
  const names = Object.keys({ ...fields, ...shape });
  return catchall !== original.catchall || names.some((name) => shape[name] !== fields[name]);
}

/** The parsed object, with `UNKNOWN` for each field that the derived schema leaves out, replaces or lets go missing. */
function knownFields({ shape, release }: Validator, def: StructDef, parsed: unknown): Fields {
  const known = unknownFields(shape, release);
  for (const [name, schema] of Object.entries(def.original.fields())) {
    if (!Object.hasOwn(def.shape, name) || isExtension(def, name)) continue;
    const value = Object.hasOwn(parsed as Fields, name) ? (parsed as Fields)[name] : undefined;
    if (value !== undefined || def.shape[name] === schema) known[name] = value;
  }
  return known;
}

function report(payload: Payload, { issues }: { issues: readonly Issue[] }): Payload {
  for (const { severity, code, field, reason, message, path } of issues) {
    if (severity !== "error") continue;
    payload.issues.push({
      code: "custom",
      message,
      path: [...path],
      params: { code, field, reason },
      input: undefined,
    });
  }
  return payload;
}
