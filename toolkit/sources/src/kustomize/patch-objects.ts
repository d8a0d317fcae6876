/** Turns a patch into the part of an object that it gives. */
import { type Path, type Shape, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import type { SourceFault } from "../inputs/input.js";
import { textAt } from "../values.js";
import { stepsOf } from "./patches.js";
import { shapeWithin } from "./unknown-fields.js";

const DIRECTIVES: readonly unknown[] = ["delete", "replace", "merge"];
const OPERATIONS: readonly unknown[] = ["add", "remove", "replace", "move", "copy", "test"];

export interface PatchObject {
  readonly object: Fields;
  readonly faults: readonly SourceFault[];
  /** Where a field of the object is written in the patch; undefined if the patch does not reach it. */
  pathInPatch(path: Path): Path | undefined;
}

function fault(path: Path, message: string): SourceFault {
  return { code: "kustomize/patch", reason: "FieldValueNotSupported", message, path };
}

/** What a patch removes is left unknown, which keeps the indexes of the other items. */
export function fromMergePatch(patch: Fields): PatchObject {
  const faults: SourceFault[] = [];
  function visit(value: unknown, path: Path): unknown {
    if (value === null) return UNKNOWN;
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]));
    if (!isObject(value)) return value;
    const { $patch: directive, ...fields } = value;
    if (directive !== undefined && !DIRECTIVES.includes(directive)) {
      faults.push(fault([...path, "$patch"], "must be delete, replace or merge"));
    }
    const members = Object.entries(fields).filter(([, member]) => member !== null);
    if (directive === "delete" || (directive !== undefined && members.length === 0)) return UNKNOWN;
    return Object.fromEntries(members.map(([key, member]) => [key, visit(member, [...path, key])]));
  }
  const object = visit(patch, []);
  return { object: isObject(object) ? object : {}, faults, pathInPatch: (path) => path };
}

/** An item that an operation reaches into has keys, though the patch does not tell them. */
function emptyOf(shape: Shape | undefined, holder: Shape | undefined, next: string): unknown {
  if (shape ? shape.type === "list" : /^(?:\d+|-)$/.test(next)) return [];
  return Object.fromEntries(((holder?.type === "list" && holder.keys) || []).map((key) => [key, UNKNOWN]));
}

/** No list in a manifest is longer, and the items before an index have to be made. */
const LAST_INDEX = 1000;

/** The values that a JSON patch adds or replaces, each in its place. */
export function fromJsonPatch(operations: readonly unknown[], shape: Shape | undefined): PatchObject {
  const faults: SourceFault[] = [];
  const written: { path: Path; index: number }[] = [];

  function put(
    holder: unknown,
    at: Shape | undefined,
    [step = "", ...rest]: string[],
    value: unknown,
    path: Path,
    index: number,
  ): unknown {
    const inner = shapeWithin(at, step);
    const key = Array.isArray(holder) ? (step === "-" ? holder.length : Number(step)) : step;
    if (typeof key === "number" && !(Number.isInteger(key) && key >= 0 && key <= LAST_INDEX)) return holder;
    const old = valueAt(holder, [key]);
    const [next] = rest;
    if (next === undefined) written.push({ path: [...path, key], index });
    const member =
      next === undefined
        ? value
        : put(
            typeof old === "object" && old !== null ? old : emptyOf(inner, at, next),
            inner,
            rest,
            value,
            [...path, key],
            index,
          );
    if (!Array.isArray(holder)) return { ...(holder as Fields), [key]: member };
    const length = Math.max(holder.length, Number(key) + 1);
    return Array.from({ length }, (_, place) => (place === key ? member : (holder[place] ?? UNKNOWN)));
  }

  let object: unknown = {};
  for (const [index, operation] of operations.entries()) {
    const [op, pointer] = [textAt(operation, "op"), valueAt(operation, ["path"])];
    if (!OPERATIONS.includes(op)) faults.push(fault([index, "op"], `must be one of ${OPERATIONS.join(", ")}`));
    else if (typeof pointer !== "string") faults.push(fault([index, "path"], "must be a path such as /spec/replicas"));
    else if (pointer !== "" && (op === "add" || op === "replace")) {
      object = put(object, shape, stepsOf(pointer), valueAt(operation, ["value"]) ?? UNKNOWN, [], index);
    }
  }

  function pathInPatch(path: Path): Path | undefined {
    const sharesStart = (other: Path) => other.every((step, depth) => depth >= path.length || step === path[depth]);
    const last = written.findLast((one) => sharesStart(one.path));
    if (!last) return undefined;
    return path.length < last.path.length
      ? [last.index, "path"]
      : [last.index, "value", ...path.slice(last.path.length)];
  }
  return { object: object as Fields, faults, pathInPatch };
}
