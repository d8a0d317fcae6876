/**
 * Rewrites a checked expression as the evaluator's syntax tree. The evaluator keeps literals, logic, conditionals and
 * loops. Every other step is an operation that it calls by number, which is where cost is counted.
 */
import { isCelList, objectType, type parse } from "@bufbuild/cel";
import type { Checked } from "../compiler/check.js";
import { TYPE_NAMES } from "../compiler/declarations.js";
import {
  type Call,
  type Constant,
  dottedName,
  type Entry,
  type Expression,
  type Macro,
  operandsOf,
} from "../syntax/syntax.js";
import { compare } from "./equality.js";
import { lookUp, select } from "./library/core.js";
import { LIBRARY } from "./library/index.js";
import { priceOf } from "./prices.js";
import { callStandard } from "./standard.js";
import {
  carry,
  duration,
  entriesOf,
  fail,
  itemsOf,
  listOf,
  mapOf,
  optional,
  unload,
  type Value,
  wrongType,
} from "./values.js";

type Tree = ReturnType<typeof parse>["expr"];

export interface Operation {
  readonly run: (...args: Value[]) => Value;
  readonly cost: (args: readonly Value[], sizeOf: (value: Value | undefined) => number) => number;
}

/** Is told of each loop that ran to its end, and so was decided by no one item. */
export interface LoopObserver {
  /** Called as a loop starts. */
  mark(): number;
  ranThrough(mark: number): void;
}

export function lower(checked: Checked, loops?: LoopObserver): { tree: Tree; operations: readonly Operation[] } {
  const lowering = new Lowering(checked, loops);
  return { tree: lowering.lower(checked.expression), operations: lowering.operations };
}

const CONSTANT_CASES = {
  int: "int64Value",
  uint: "uint64Value",
  double: "doubleValue",
  string: "stringValue",
  bytes: "bytesValue",
  bool: "boolValue",
  null_type: "nullValue",
} as const;

const ZERO_SUMS: Readonly<Record<string, Value>> = { double: 0, duration: duration(0n) };

const node = (kind: string, value: object) => ({ id: 0n, exprKind: { case: kind, value } }) as Tree;
const constant = ({ type, value }: Constant) =>
  node("constExpr", { constantKind: { case: CONSTANT_CASES[type], value } });
const bool = (value: boolean) => constant({ type: "bool", value });
const variable = (name: string) => node("identExpr", { name });
const native = (name: string, ...args: Tree[]) => node("callExpr", { function: name, args });
const list = (...elements: Tree[]) => node("listExpr", { elements, optionalIndices: [] });
const choose = (condition: Tree, whenTrue: Tree, whenFalse: Tree) => native("_?_:_", condition, whenTrue, whenFalse);

// No expression can spell these names.
const ACCUMULATOR = "@accumulator";
const HELD = "@held";
const RANGE = "@range";
const accumulator = variable(ACCUMULATOR);
const held = variable(HELD);

/** A loop over nothing, whose accumulator is the name to bind. */
function bind(name: string, value: Tree, body: Tree): Tree {
  const unused = { iterVar: "@unused", iterRange: list(), loopCondition: bool(false), loopStep: bool(false) };
  return node("comprehensionExpr", { ...unused, accuVar: name, accuInit: value, result: body });
}

function pairsOf(range: Value): [Value, Value][] {
  if (isCelList(range)) return itemsOf(range).map((item, index) => [BigInt(index), item]);
  return [...(entriesOf(range) ?? wrongType())];
}

function toMap(pairs: readonly (readonly Value[])[]): Value {
  const map = mapOf(pairs as [Value, Value][]);
  return entriesOf(map)?.size === pairs.length ? map : fail("a map has the same key twice");
}

function append(gathered: Value, item: Value): Value {
  itemsOf(gathered).push(item);
  return gathered;
}

/** Turns the `[key, result]` pairs that a loop has gathered into its value. */
const FINISH: Readonly<Record<string, (pairs: [Value, Value][]) => Value>> = {
  existsOne: (pairs) => pairs.length === 1,
  filter: (pairs) => listOf(pairs.map(([item]) => item)),
  map: (pairs) => listOf(pairs.map(([, result]) => result)),
  transformList: (pairs) => listOf(pairs.map(([, result]) => result)),
  transformMap: toMap,
  transformMapEntry: (pairs) => toMap(pairs.flatMap(([, entries]) => pairsOf(entries))),
  sortBy: (pairs) => listOf(pairs.sort((a, b) => compare(a[1], b[1])).map(([item]) => item)),
};

class Lowering {
  readonly operations: Operation[] = [];
  readonly #checked: Checked;
  readonly #loops: LoopObserver | undefined;

  constructor(checked: Checked, loops: LoopObserver | undefined) {
    this.#checked = checked;
    this.#loops = loops;
  }

  #perform(run: Operation["run"], args: Tree[], cost: number | Operation["cost"] = 0): Tree {
    const index = this.operations.push({ run, cost: typeof cost === "number" ? () => cost : cost }) - 1;
    return native("@perform", constant({ type: "double", value: index }), ...args);
  }

  lower(expression: Expression): Tree {
    switch (expression.kind) {
      case "literal":
        return constant(expression.constant);
      case "name":
        return expression.name === "optional_type" ? this.#typeValue(expression.name) : variable(expression.name);
      case "select": {
        const { operand, field, mode } = expression;
        const typeName = dottedName(expression) ?? "";
        if (TYPE_NAMES.has(typeName)) return this.#typeValue(typeName);
        const read = {
          get: (holder: Value) => select(holder, field),
          optional: (holder: Value) => optional(lookUp(holder, field)),
          test: (holder: Value) => lookUp(holder, field) !== undefined,
        };
        return this.#perform(
          read[mode],
          [this.lower(operand)],
          Number(mode === "get") + Number(operand.kind === "name"),
        );
      }
      case "call":
        return this.#call(expression);
      case "macro":
        return this.#observed(expression);
      case "list":
        return this.#literal(expression.entries, [], (pairs) => listOf(pairs.map(([, value]) => value)));
      case "map":
        return this.#literal(
          expression.entries,
          expression.entries.map(({ key }) => this.lower(key)),
          (pairs) => mapOf(pairs),
        );
      case "object":
        return this.#literal(
          expression.entries,
          expression.entries.map(({ key }) => constant({ type: "string", value: key })),
          (pairs) => carry("initialiser", { typeName: expression.typeName, fields: new Map(pairs) }),
        );
    }
  }

  #typeValue(name: string): Tree {
    return this.#perform(() => objectType(name), []);
  }

  #literal(entries: readonly Entry<unknown>[], keys: Tree[], build: (pairs: [Value, Value][]) => Value): Tree {
    const run = (keyList: Value, valueList: Value) => {
      const [allKeys, values] = [itemsOf(keyList), itemsOf(valueList)];
      const pairs = values.map((value, at) => [allKeys[at], entries[at]?.optional ? unload("optional", value) : value]);
      return build(pairs.filter(([, value]) => value !== undefined) as [Value, Value][]);
    };
    return this.#perform(run, [list(...keys), list(...entries.map(({ value }) => this.lower(value)))]);
  }

  #call(call: Call): Tree {
    const { name, target } = call;
    const operands = operandsOf(call);
    const args = operands.map((operand) => this.lower(operand));
    const [first, second] = args as [Tree, Tree];
    if (name === "_&&_" || name === "_||_" || name === "_?_:_") return native(name, ...args);
    if (name === "or") return this.#unlessEmpty(first, held, second);
    if (name === "orValue") return this.#unlessEmpty(first, this.#content(), second);
    if (name === "sum") args.push(this.#perform(() => ZERO_SUMS[this.#checked.typeOf.get(call)?.name ?? ""] ?? 0n, []));

    const own = LIBRARY.get(name);
    const run = (...values: Value[]): Value => {
      const result = own?.(...values);
      return result === undefined ? callStandard(name, values, target !== undefined) : result;
    };
    const reads = operands.filter((operand) => operand.kind === "name").length;
    const price = priceOf(name);
    return this.#perform(run, args, ([left, right], sizeOf) => {
      // The server looks an item up in a literal list at no cost, and scans any other list.
      if (name === "@in") return reads + (operands[1]?.kind !== "list" && isCelList(right) ? right.size : 0);
      return reads + price(typeof left, name === "lists.range" ? Number(left) * 10 : sizeOf(left), sizeOf(right));
    });
  }

  #content(): Tree {
    return this.#perform((holder) => unload("optional", holder) ?? null, [held]);
  }

  #unlessEmpty(holder: Tree, whenSet: Tree, whenEmpty: Tree): Tree {
    const isSet = this.#perform((value) => unload("optional", value) !== undefined, [held]);
    return bind(HELD, holder, choose(isSet, whenSet, whenEmpty));
  }

  #observed(macro: Macro): Tree {
    const loops = this.#loops;
    const target = this.lower(macro.target);
    if (!loops || macro.name.startsWith("opt")) return this.#macro(macro, target);
    const finish = (mark: Value, result: Value): Value => {
      const hasStoppedEarly = macro.name === "all" ? !result : macro.name === "exists" && result;
      if (!hasStoppedEarly) loops.ranThrough(Number(mark));
      return result;
    };
    const mark = this.#perform(() => loops.mark(), []);
    return bind(RANGE, target, this.#perform(finish, [mark, this.#macro(macro, variable(RANGE))]));
  }

  #macro(macro: Macro, target: Tree): Tree {
    const { name, variables } = macro;
    const body = this.lower(macro.body);
    if (name === "optMap" || name === "optFlatMap") {
      const result = name === "optMap" ? this.#perform((value) => optional(value), [body]) : body;
      return this.#unlessEmpty(target, bind(variables[0], this.#content(), result), held);
    }
    if (name === "all" || name === "exists") {
      const isAll = name === "all";
      const isOpen = native("@not_strictly_false", isAll ? accumulator : native("!_", accumulator));
      const step = native(isAll ? "_&&_" : "_||_", accumulator, body);
      return this.#loop(macro, target, { start: bool(isAll), isOpen, step, stepCost: 3, result: accumulator });
    }

    const isTest = name === "filter" || name === "existsOne";
    const condition = isTest ? body : macro.filter && this.lower(macro.filter);
    const pair = [accumulator, variable(variables[0]), isTest ? bool(true) : body];
    const gather = this.#perform((gathered, key, result) => append(gathered, listOf([key, result])), pair, 1);
    return this.#loop(macro, target, {
      start: this.#perform(() => listOf([]), []),
      isOpen: bool(true),
      step: condition ? choose(condition, gather, accumulator) : gather,
      stepCost: 1,
      result: this.#perform(
        (all) => FINISH[name]?.(itemsOf(all).map(itemsOf) as [Value, Value][]) ?? null,
        [accumulator],
      ),
    });
  }

  #loop(
    { variables: [first, second] }: Macro,
    target: Tree,
    {
      start,
      isOpen,
      step,
      stepCost,
      result,
    }: { start: Tree; isOpen: Tree; step: Tree; stepCost: number; result: Tree },
  ): Tree {
    const part = (index: number) => this.#perform((pair) => itemsOf(pair)[index] ?? null, [held]);
    const members = (range: Value): Value => {
      if (second !== undefined) return listOf(pairsOf(range).map((pair) => listOf(pair)));
      return isCelList(range) ? range : listOf(pairsOf(range).map(([key]) => key));
    };
    return node("comprehensionExpr", {
      iterVar: second === undefined ? first : HELD,
      iterRange: this.#perform(members, [target]),
      accuVar: ACCUMULATOR,
      accuInit: start,
      // An error in the condition ends a loop at once, which is how the cost limit stops it.
      loopCondition: this.#perform((open) => open, [isOpen], stepCost),
      loopStep: second === undefined ? step : bind(first, part(0), bind(second, part(1), step)),
      result,
    });
  }
}
