import { quote } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { MergeError } from "../errors.js";
import { isEqual, member, setMember } from "../json.js";

/**
 * Applies a JSON patch (RFC 6902) as the API server does: a negative index counts from the end, `replace` also adds
 * a field, and `test` takes an absent field for null. Throws a `MergeError`.
 */
export function jsonPatch<T extends object>(object: T, operations: unknown): T {
  if (!Array.isArray(operations) || !operations.every(isObject)) {
    throw new MergeError("malformed", "a JSON patch must be a list of operations");
  }
  const patched = operations.reduce((value: unknown, operation, index) => {
    const fail = (why: string): never => {
      throw new MergeError("inapplicable", `operation ${index + 1} of the patch cannot be done: ${why}`);
    };
    return perform(value, operation, fail);
  }, object);
  if (!isObject(patched)) throw new MergeError("inapplicable", "the patch leaves no object");
  return patched as T;
}

const FAILED_TEST = "has another value";

/** Whether a patch was stopped by a `test` that found another value, and not by a fault in an operation. */
export function isFailedTest({ message }: MergeError): boolean {
  return message.endsWith(FAILED_TEST);
}

type Fail = (why: string) => never;
type Edit = "add" | "replace" | "remove";

function perform(root: unknown, operation: Fields, fail: Fail): unknown {
  const { op, value = null } = operation;
  const path = stepsOf(operation.path, "path", fail);
  const failAt: Fail = (why) => fail(`${quote(String(operation.path))} ${why}`);
  if (op === "add" || op === "replace" || op === "remove") return edited(root, path, op, value, failAt);
  if (op === "test") return isEqual(read(root, path, failAt) ?? null, value) ? root : failAt(FAILED_TEST);
  if (op !== "move" && op !== "copy") return fail("op must be add, remove, replace, move, copy or test");

  const from = stepsOf(operation.from, "from", fail);
  const failFrom: Fail = (why) => fail(`${quote(String(operation.from))} ${why}`);
  const taken = read(root, from, failFrom) ?? null;
  return edited(op === "move" ? edited(root, from, "remove", null, failFrom) : root, path, "add", taken, failAt);
}

function stepsOf(pointer: unknown, name: string, fail: Fail): string[] {
  if (typeof pointer !== "string" || !/^(?:$|\/)/.test(pointer)) return fail(`${name} must start with a slash`);
  const steps = pointer.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function indexAmong(places: number, step: string, fail: Fail): number {
  const index = /^-?\d+$/.test(step) ? Number(step) : Number.NaN;
  if (!(index >= -places && index < places)) fail("is not in its list");
  return index < 0 ? index + places : index;
}

function read(root: unknown, path: readonly string[], fail: Fail): unknown {
  return path.reduce((holder, step) => {
    if (Array.isArray(holder)) return holder[indexAmong(holder.length, step, fail)];
    return isObject(holder) ? member(holder, step) : fail("is inside something that does not exist");
  }, root);
}

function edited(holder: unknown, [step, ...rest]: readonly string[], edit: Edit, value: unknown, fail: Fail): unknown {
  if (step === undefined) return edit === "remove" ? fail("cannot be removed") : value;
  const isLast = rest.length === 0;
  const inner = isLast ? value : edited(read(holder, [step], fail), rest, edit, value, fail);
  if (Array.isArray(holder)) {
    if (isLast && edit === "add") {
      return holder.toSpliced(step === "-" ? holder.length : indexAmong(holder.length + 1, step, fail), 0, value);
    }
    const index = indexAmong(holder.length, step, fail);
    return isLast && edit === "remove" ? holder.toSpliced(index, 1) : holder.with(index, inner);
  }
  if (!isObject(holder)) return fail("is inside something that does not exist");
  const copy = { ...holder };
  if (!isLast || edit !== "remove") setMember(copy, step, inner);
  else if (Object.hasOwn(copy, step)) delete copy[step];
  else fail("does not exist");
  return copy;
}
