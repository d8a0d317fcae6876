/**
 * The worst-case cost of an expression, which the server works out before it stores one. Where the server's figure is
 * not known, this takes the least that it can be, so an expression that is too costly here is too costly there.
 */

import type { Call, Expression, Macro, MacroName } from "../syntax/syntax.js";
import type { Checked } from "./check.js";
import { priceOf } from "./prices.js";

interface Estimate {
  readonly cost: number;
  /** The most bytes or items in the result. */
  readonly size: number;
  /** The value is read straight from the object, so its schema bounds its size. */
  readonly isField?: boolean;
}

/** The variables in reach that hold a part of the object. */
type Fields = ReadonlySet<string>;

/** What one turn of a loop costs besides its body. */
const TURN_COSTS: Partial<Record<MacroName, number>> = { all: 3, exists: 4, existsOne: 2, map: 12, filter: 13 };

const SCALARS = new Set(["bool", "int", "uint", "double", "duration", "timestamp"]);
const KEEPS_SIZE = new Set(["lowerAscii", "upperAscii", "substring", "trim", "find", "findAll", "replace"]);
const SCANS_ITEMS = new Set(["isSorted", "sum", "min", "max", "indexOf", "lastIndexOf"]);

const sum = (estimates: readonly Estimate[]) => estimates.reduce((total, { cost }) => total + cost, 0);

export function estimateCost(checked: Checked, release: number): number {
  const typeOf = (expression: Expression | undefined) => expression && checked.typeOf.get(expression);

  function result(expression: Expression, cost: number, isField = false): Estimate {
    const type = typeOf(expression);
    // A number that is worked out has size 1, while one that is read has none, and costs nothing to compare.
    const isWorkedOut = expression.kind === "macro" || (expression.kind === "call" && expression.name !== "_[_]");
    return {
      cost,
      isField,
      size: isField ? (type?.maxSize ?? 0) : Number(isWorkedOut && SCALARS.has(type?.name ?? "")),
    };
  }

  function visit(expression: Expression, fields: Fields): Estimate {
    switch (expression.kind) {
      case "literal": {
        const { value } = expression.constant;
        return {
          cost: 0,
          size: typeof value === "string" ? [...value].length : value instanceof Uint8Array ? value.length : 1,
        };
      }
      case "name":
        return result(expression, 1, fields.has(expression.name));
      case "select": {
        if (!typeOf(expression.operand)) return result(expression, 1);
        const operand = visit(expression.operand, fields);
        const holder = typeOf(expression.operand);
        const reads = expression.mode === "get" && (holder?.fields !== undefined || holder?.name === "map");
        return result(
          expression,
          operand.cost + Number(reads || expression.mode === "optional"),
          reads && operand.isField,
        );
      }
      case "call":
        return call(expression, fields);
      case "macro":
        return loop(expression, fields);
      default: {
        const values = expression.entries.map(({ value }) => visit(value, fields));
        return { cost: sum(values) + (expression.kind === "list" ? 10 : 30), size: values.length };
      }
    }
  }

  function call(expression: Call, fields: Fields): Estimate {
    const { name, target } = expression;
    const operands = (target ? [target, ...expression.args] : expression.args).filter(typeOf);
    const args = operands.map((operand) => visit(operand, fields));
    const [first = { cost: 0, size: 0 }, second = { cost: 0, size: 0 }, third] = args;
    const holder = typeOf(operands[0]);
    if (name === "_?_:_" && third) {
      return { cost: first.cost + Math.max(second.cost, third.cost), size: Math.max(second.size, third.size) };
    }
    if (name === "@in") return result(expression, sum(args) + (typeOf(operands[1])?.name === "list" ? second.size : 1));
    if (name === "matches" && !target) return result(expression, sum(args) + 1);
    if (name === "_[_]") return result(expression, sum(args) + 1, first.isField && holder?.name !== "optional");
    if (SCANS_ITEMS.has(name) && holder?.name === "list") {
      const itemBytes =
        first.isField && holder.parameters[0]?.name === "string" ? (holder.parameters[0].maxSize ?? 0) : 0;
      return result(expression, sum(args) + first.size * (1 + Math.ceil(itemBytes * 0.1)));
    }

    const cost = sum(args) + priceOf(name)(holder?.name ?? "", first.size, second.size);
    if (name === "_+_" && !SCALARS.has(typeOf(expression)?.name ?? "")) return { cost, size: first.size + second.size };
    if (KEEPS_SIZE.has(name) || (name === "split" && !third)) return { cost, size: first.size };
    // Up to 1.34 the server puts no bound on the text of a number, so `"n=" + string(self.n)` is too costly.
    if (name === "string" && holder?.name === "int" && release <= 34) return { cost, size: Infinity };
    return result(expression, cost);
  }

  function loop(macro: Macro, outer: Fields): Estimate {
    const range = visit(macro.target, outer);
    const fields = new Set(outer);
    for (const name of macro.variables) fields.delete(name);
    if (range.isField && macro.variables.length === 1 && macro.name in TURN_COSTS) fields.add(macro.variables[0]);
    const body = sum([macro.filter, macro.body].flatMap((part) => (part ? [visit(part, fields)] : [])));
    const turns = macro.name.startsWith("opt") ? 0 : range.size;
    const cost = range.cost + 1 + (turns && turns * (body + (TURN_COSTS[macro.name] ?? 2)));
    return macro.name === "map" || macro.name === "filter" ? { cost, size: range.size } : result(macro, cost);
  }

  return visit(checked.expression, new Set(["self", "oldSelf", "device"])).cost;
}
