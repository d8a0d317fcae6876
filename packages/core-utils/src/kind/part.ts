import { type Fields, isObject, ownValue, valueAt } from "../data.js";
import { tidy } from "../decode/encode.js";
import { wrongValue } from "../decode/problems.js";
import { formatPath, type Issue, isValidationError, type Path, ValidationError } from "../issue.js";
import { parseRelease } from "../release.js";
import { UNKNOWN } from "../rules/unknowns.js";
import type { Shape, StructShape } from "../shape.js";
import type { Input } from "../types.js";
import type { SchemaWithRules } from "../zod/types.js";
import { schemaWithRules } from "../zod/with-rules.js";
import type { AnyKind, ReleaseOptions, ValidateOptions, ValidationResult } from "./kind.js";
import { unknownFields } from "./unknown-fields.js";

/** A part of an object, such as a container, with the rules and defaults that it has there. */
export interface Part<T> {
  /** Its fields, as data. */
  readonly shape: StructShape;
  /** A zod object with the verdict of `validate`. */
  readonly schema: SchemaWithRules<T>;
  /** Runs each rule that needs nothing outside the part. Fields and paths start at the part. Never throws. */
  validate(input: unknown, options?: Omit<ValidateOptions, "partial">): ValidationResult<T>;
  /** A copy with the server's defaults. Runs no rule. */
  withDefaults(input: Input<T>, options?: ReleaseOptions): T;
}

type Holder = Pick<AnyKind, "kind" | "shape" | "releases" | "withDefaults"> & {
  validate(input: unknown, options?: ValidateOptions): { readonly issues: readonly Issue[] };
};

/**
 * The part of `kind` that stands at `path`, such as `["spec", "ports", 0]`. Where a type has other rules in other
 * places, give their paths too: a value is valid if one of the places takes it.
 *
 * @example
 * const ServicePort = partOf<ServicePort>(Service, ["spec", "ports", 0]);
 */
export function partOf<T extends object>(kind: Holder, path: Path, ...otherPaths: Path[]): Part<T> {
  const shape = shapesAlong(kind, path).at(-1) as StructShape;
  let schema: SchemaWithRules<T> | undefined;

  const verdictAt = (place: Path, input: unknown, options: ValidateOptions | undefined): Issue[] => {
    const release = parseRelease(String(options?.kubernetesVersion)) ?? kind.releases.newest;
    const object = wrap(kind, place, input, (struct) => unknownFields(struct, release));
    const { issues } = kind.validate(object, { ...options, partial: false });
    return issues.flatMap((issue) =>
      issue.severity === "error" || isUnder(place, issue) ? fromPart(place, issue) : [],
    );
  };

  const defaultedAt = (place: Path, input: unknown, options: ReleaseOptions | undefined): unknown => {
    const object = wrap(kind, place, input, () => ({}));
    return valueAt(kind.withDefaults(object, options), place) ?? {};
  };

  // Defaults that are set beside unknown fields count as unknown, so the rules that read them get a second run.
  const issuesAt = (place: Path, input: unknown, options: ValidateOptions | undefined): Issue[] => {
    const issues = verdictAt(place, input, options);
    if (issues.some(({ severity, code }) => severity === "error" && code !== "object/rule")) return issues;
    const known = errorsIn(issues);
    const further = verdictAt(place, keepUnknown(input, defaultedAt(place, input, options)), options);
    return [...issues, ...further.filter((issue) => errorsIn([issue]).some((error) => !known.includes(error)))];
  };

  const self: Part<T> = {
    shape,

    get schema() {
      schema ??= schemaWithRules({ shape, release: kind.releases.newest, validate: self.validate }) as never;
      return schema;
    },

    validate(input, options) {
      // To the server a null or absent part is no part at all, and would pass.
      if (!isObject(input)) return { valid: false, issues: [notAnObject(input)] };
      let issues = issuesAt(path, input, options);
      for (const place of otherPaths) {
        const errors = errorsIn(issues);
        if (errors.length === 0) break;
        // Issues stay those of the likeliest place, unless another has only some of its errors.
        const others = issuesAt(place, input, options);
        if (errorsIn(others).every((error) => errors.includes(error))) issues = others;
      }
      if (errorsIn(issues).length > 0) return { valid: false, issues };
      return { valid: true, issues, value: tidy(shape, input) as T };
    },

    withDefaults(input, options) {
      try {
        return defaultedAt(path, input, options) as T;
      } catch (error) {
        if (!isValidationError(error)) throw error;
        throw new ValidationError(
          shape.name,
          error.issues.map((issue) => fromPart(path, issue)),
        );
      }
    },
  };
  return self;
}

/** The kind's shape, then that of each step. */
function shapesAlong({ kind, shape: root }: Holder, path: Path): Shape[] {
  if (path[0] === "status") throw new TypeError("a status has no rules on create, and so no parts");
  const shapes: (Shape | undefined)[] = [root];
  for (const key of path) {
    const shape = shapes.at(-1);
    if (typeof key === "number") shapes.push(shape?.type === "list" && key === 0 ? shape.items : undefined);
    else if (shape?.type === "map") shapes.push(shape.values);
    else shapes.push(shape?.type === "struct" ? shape.fields().get(key)?.shape : undefined);
  }
  if (shapes.at(-1)?.type === "struct") return shapes as Shape[];
  throw new TypeError(`${formatPath(path)} leads to no object in a ${kind}; the step into a list is 0`);
}

/** An object of the kind around `part`. `others` gives the remaining fields of each struct on the way. */
function wrap(kind: Holder, path: Path, part: unknown, others: (struct: StructShape) => Fields): object {
  const shapes = shapesAlong(kind, path);
  return path.reduceRight((inner, key, depth) => {
    const holder = shapes[depth];
    return typeof key === "number" ? [inner] : { ...(holder?.type === "struct" && others(holder)), [key]: inner };
  }, part) as object;
}

/** Puts each `UNKNOWN` of `given` back into its defaulted copy. */
function keepUnknown(given: unknown, copy: unknown): unknown {
  if (given === UNKNOWN) return UNKNOWN;
  if (typeof given !== "object" || given === null || typeof copy !== "object" || copy === null) return copy;
  for (const [key, value] of Object.entries(given)) {
    const kept = keepUnknown(value, ownValue(copy, key));
    if (kept === UNKNOWN) Reflect.set(copy, key, kept);
  }
  return copy;
}

function errorsIn(issues: readonly Issue[]): string[] {
  return issues.flatMap(({ severity, field, reason }) => (severity === "error" ? `${field} ${reason}` : []));
}

function isUnder(place: Path, { path }: Issue): boolean {
  return place.every((key, depth) => path[depth] === key);
}

function fromPart(place: Path, issue: Issue): Issue {
  const path = isUnder(place, issue) ? issue.path.slice(place.length) : [];
  const prefix = `${formatPath(place)}.`;
  return {
    ...issue,
    field: issue.field.startsWith(prefix) ? issue.field.slice(prefix.length) : formatPath(path),
    path,
  };
}

function notAnObject(input: unknown): Issue {
  return { severity: "error", code: "object/decode", field: "", ...wrongValue("an object", input, false), path: [] };
}
