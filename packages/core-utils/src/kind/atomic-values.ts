/** Server-side apply replaces an atomic value whole, so what a patch leaves out of one is missing from the result. */
import { type Fields, isObject, valueAt } from "../data.js";
import type { Issue, Path } from "../issue.js";
import type { Run } from "../rules/run.js";
import { UNKNOWN } from "../rules/unknowns.js";
import type { Shape } from "../shape.js";
import type { ValidateOptions } from "./kind.js";
import { unknownFields } from "./unknown-fields.js";
import { type Definition, runValidation } from "./validation.js";

function isAtomic(shape: Shape): boolean {
  if (shape.type === "list") return !shape.keys && !shape.set;
  return (shape.type === "struct" || shape.type === "map") && shape.atomic === true;
}

/** The object that a patch gives, as far as it is known, and the paths of the atomic values that have fields. */
function afterApply(root: Shape, patch: unknown, release: number): { object: unknown; atomic: Set<string> } {
  const atomic = new Set<string>();
  const visit = (shape: Shape | undefined, value: unknown, path: Path, replaces?: boolean): unknown => {
    if (!shape || typeof value !== "object" || value === null) return value;
    if (path.length > 0 && (replaces ?? isAtomic(shape))) {
      if (isObject(value) || (value as unknown[]).some(isObject)) atomic.add(JSON.stringify(path));
      return value;
    }
    if (!isObject(value)) {
      return (value as unknown[]).map((item, index) =>
        visit(shape.type === "list" ? shape.items : undefined, item, [...path, index]),
      );
    }
    const given = Object.entries(value).map(([key, member]) => {
      if (shape.type === "map") return [key, visit(shape.values, member ?? UNKNOWN, [...path, key])];
      const field = shape.type === "struct" ? shape.fields().get(key) : undefined;
      return [key, field ? visit(field.shape, member ?? UNKNOWN, [...path, key], field.atomic) : member];
    });
    return { ...(shape.type === "struct" && unknownFields(shape, release)), ...(Object.fromEntries(given) as Fields) };
  };
  return { object: visit(root, patch, []), atomic };
}

/** Adds to the run of a patch what the kind's rules miss inside its atomic values. */
export function checkAtomicValues(definition: Definition, patch: unknown, run: Run, options: ValidateOptions): void {
  // Input that could not be read may be circular, or throw.
  if (run.issues.some(({ severity, code }) => severity === "error" && code !== "object/rule")) return;
  const { object, atomic } = afterApply(definition.shape, patch, run.release);
  if (atomic.size === 0) return;
  const isInside = ({ path }: Issue): boolean => path.some((_, end) => atomic.has(JSON.stringify(path.slice(0, end))));
  const isMissing = ({ reason, path }: Issue): boolean =>
    reason === "FieldValueRequired" || (valueAt(patch, path) ?? null) === null;
  const reported = new Set(run.issues.map(({ field, reason }) => `${field} ${reason}`));

  const whole = runValidation(definition, object, { options: { ...options, partial: false } }).run;
  for (const issue of whole.issues) {
    if (issue.severity !== "error" || !isInside(issue) || !isMissing(issue)) continue;
    if (reported.has(`${issue.field} ${issue.reason}`)) continue;
    const message = `${issue.message} (apply replaces the value around it whole)`;
    run.add("error", () => ({ ...issue, code: "patch/partial-atomic-value", message }));
  }
}
