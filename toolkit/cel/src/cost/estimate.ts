/**
 * The worst-case cost of an expression, which the server works out before it stores one. The figure is the server's
 * own, with its blind spots: a value whose size it loses track of is unbounded, or taken to be as large as `self`.
 */
import type { Checked } from "../compiler/check.js";
import { DYN, type Type } from "../compiler/types.js";
import { type Call, dottedName, type Expression, type Macro, operandsOf, type Select } from "../syntax/syntax.js";
import { isLibraryFunction, type Operand, priceOfCall, sortPrice } from "./functions.js";
import { either, exactly, type Size, times, UNBOUNDED, upTo } from "./sizes.js";
import { extend, KEYS, type SizeLimits, stepsOf, type Trail, VALUES } from "./trail.js";

/** The sizes of what is inside a list or map that the expression builds. */
interface Contents {
  readonly isList: boolean;
  readonly keys: Size;
  readonly values: Size;
}

/** What is known of a value before the expression runs. */
interface Estimate {
  readonly cost: number;
  readonly type: Type;
  readonly size?: Size | undefined;
  readonly trail?: Trail | undefined;
  /** The size of a variable whose trail leads nowhere. */
  readonly fallback?: Size | undefined;
  readonly contents?: Contents | undefined;
}

type Variable = Pick<Estimate, "trail" | "fallback" | "contents">;
type Scope = ReadonlyMap<string, () => Variable>;

const [NEW_LIST, NEW_MAP, NEW_OBJECT] = [10, 30, 40];

/** What a loop costs besides its range and its body: once, and on each turn. */
const LOOP_COSTS = {
  all: [1, 3],
  exists: [1, 4],
  existsOne: [2, 2],
  filter: [NEW_LIST + 1, NEW_LIST + 3],
  map: [NEW_LIST + 1, NEW_LIST + 2],
  transformList: [NEW_LIST + 1, NEW_LIST + 2],
  transformMap: [NEW_MAP + 1, 3],
  transformMapEntry: [NEW_MAP + 1, 2],
} as const;

const SCALARS = new Set(["bool", "int", "uint", "double", "duration", "timestamp"]);
const ONE = exactly(1);

const total = (estimates: readonly Estimate[]) => estimates.reduce((sum, { cost }) => sum + cost, 0);
const covering = (sizes: readonly Size[]) => (sizes.length > 0 ? sizes.reduce(either) : exactly(0));

function eitherContents(a: Contents | undefined, b: Contents | undefined): Contents | undefined {
  return a && b && { isList: a.isList, keys: either(a.keys, b.keys), values: either(a.values, b.values) };
}

export function estimateCost(checked: Checked, limits: SizeLimits, release: number): number {
  return new Estimator(checked, limits, release).visit(checked.expression, new Map()).cost;
}

class Estimator {
  readonly #checked: Checked;
  readonly #limits: SizeLimits;
  readonly #release: number;
  /** From 1.33 the server follows sizes through literals, bound names and `dyn`, and notes each size when it meets it. */
  readonly #followsValues: boolean;

  constructor(checked: Checked, limits: SizeLimits, release: number) {
    this.#checked = checked;
    this.#limits = limits;
    this.#release = release;
    this.#followsValues = release >= 33;
  }

  visit(expression: Expression, scope: Scope): Estimate {
    const type = this.#checked.typeOf.get(expression) ?? DYN;
    switch (expression.kind) {
      case "literal": {
        const { value } = expression.constant;
        const length = typeof value === "string" ? [...value].length : value instanceof Uint8Array ? value.length : 1;
        return { cost: 0, type, size: exactly(length) };
      }
      case "name":
        return this.#name(expression.name, type, scope);
      case "select":
        return this.#select(expression, type, scope);
      case "call":
        return this.#call(expression, type, scope);
      case "macro":
        return this.#macro(expression, type, scope);
      case "object":
        return { cost: NEW_OBJECT + total(expression.entries.map(({ value }) => this.visit(value, scope))), type };
      default: {
        const isList = expression.kind === "list";
        let cost = isList ? NEW_LIST : NEW_MAP;
        const sizes = expression.entries.map(({ key, value }) => {
          const parts = (key ? [key, value] : [value]).map((part) => this.visit(part, scope));
          cost += total(parts);
          return parts.map((part) => this.#sizeOf(part) ?? UNBOUNDED);
        });
        const column = (index: number) => covering(sizes.flatMap((parts) => parts.at(index) ?? []));
        const contents = this.#followed({ isList, keys: isList ? ONE : column(0), values: column(-1) });
        return { cost, type, size: exactly(sizes.length), contents };
      }
    }
  }

  #followed<Fact>(fact: Fact): Fact | undefined {
    return this.#followsValues ? fact : undefined;
  }

  #lookUp(trail: Trail | undefined, ...further: string[]): Size | undefined {
    const most = trail && this.#limits([...stepsOf(trail), ...further]);
    return most === undefined ? undefined : upTo(most);
  }

  /** The answer depends on when it is asked, as a later step can overwrite a trail. */
  #sizeOf({ size, trail, type, fallback }: Omit<Estimate, "cost">): Size | undefined {
    return size ?? this.#lookUp(trail) ?? (this.#isScalar(type) ? ONE : fallback);
  }

  #isScalar({ name, parameters: [content] }: Type): boolean {
    return name === "optional" && content && this.#followsValues ? this.#isScalar(content) : SCALARS.has(name);
  }

  #noted(estimate: Estimate): Estimate {
    return this.#followsValues ? { ...estimate, size: this.#sizeOf(estimate) } : estimate;
  }

  #name(name: string, type: Type, scope: Scope): Estimate {
    return { cost: 1, type, ...(scope.get(name)?.() ?? { trail: extend(undefined, name) }) };
  }

  #select(select: Select, type: Type, scope: Scope): Estimate {
    // The checker takes a dotted name such as `net.IP` whole.
    if (!this.#checked.typeOf.has(select.operand)) return this.#name(dottedName(select) ?? "", type, scope);
    const holder = this.visit(select.operand, scope);
    if (select.mode !== "get") return { cost: holder.cost + Number(select.mode === "optional"), type };
    const isTyped = holder.type.fields !== undefined || holder.type.name === "map";
    return { cost: holder.cost + Number(isTyped), type, trail: extend(holder.trail, select.field) };
  }

  #call(call: Call, type: Type, scope: Scope): Estimate {
    const { name, target } = call;
    const [variable, value, body] = call.args;
    if (name === "bind" && variable?.kind === "name" && value && body) {
      const bound = this.visit(value, scope);
      const result = this.visit(body, this.#bind(scope, variable.name, bound));
      // The name is out of reach by the time that the server asks for the size of the result.
      const isBare = body.kind === "name" && body.name === variable.name;
      const cost = NEW_LIST + bound.cost + result.cost;
      return this.#resultOfBinding(cost, type, isBare ? { type, trail: result.trail } : result);
    }

    // The server comes to a method's receiver last.
    const args = call.args.map((argument) => this.#noted(this.visit(argument, scope)));
    const all = target ? [this.#noted(this.visit(target, scope)), ...args] : args;
    const [first, second, third] = all;
    if (name === "_&&_" || name === "_||_") return { cost: total(all), type };
    if (name === "_?_:_" && first && second && third) {
      const size = either(this.#operand(second).size, this.#operand(third).size);
      const contents = eitherContents(second.contents, third.contents);
      return { cost: first.cost + Math.max(second.cost, third.cost), type, size, contents };
    }
    if (name === "dyn" && first) {
      return { cost: first.cost + 1, type, size: this.#followed(first.size), contents: first.contents };
    }
    if (name === "_[_]" && first && first.type.name !== "optional") {
      const trail = extend(first.trail, VALUES);
      return this.#noted({ cost: total(all) + 1, type, size: first.contents?.values, trail });
    }

    const sources = operandsOf(call);
    const operands = all.map((estimate, index) => this.#operand(estimate, sources[index], isLibraryFunction(name)));
    const { cost, size } = priceOfCall(this.#checked.overloadsOf.get(call) ?? [], operands, this.#release);
    const contents = name === "_+_" ? eitherContents(first?.contents, second?.contents) : undefined;
    return { cost: total(all) + cost, type, size, contents };
  }

  /** Kubernetes' own functions look a size up again if none was noted. */
  #operand(estimate: Estimate, source?: Expression, looksAgain = false): Operand {
    const { type, size, trail } = estimate;
    const constant = source?.kind === "literal" ? source.constant : undefined;
    return {
      type,
      size: (looksAgain || !this.#followsValues ? this.#sizeOf(estimate) : size) ?? UNBOUNDED,
      knownSize: size,
      itemSize: this.#lookUp(trail, VALUES) ?? UNBOUNDED,
      literal: constant?.type === "int" ? Number(constant.value) : undefined,
    };
  }

  #bind(scope: Scope, name: string, value: Omit<Estimate, "cost">): Scope {
    if (!this.#followsValues) return scope;
    const variable = { trail: value.trail, fallback: this.#sizeOf(value), contents: value.contents };
    return new Map(scope).set(name, () => variable);
  }

  /** Before 1.33 a binding is a loop over nothing, and so is its result. */
  #resultOfBinding(cost: number, type: Type, result: Omit<Estimate, "cost">): Estimate {
    if (!this.#followsValues) return { cost, type, size: exactly(0) };
    return { cost, type, size: this.#sizeOf(result), contents: result.contents };
  }

  #macro(macro: Macro, type: Type, scope: Scope): Estimate {
    const { name, variables, body } = macro;
    const target = this.visit(macro.target, scope);
    if (name === "optMap" || name === "optFlatMap") {
      const result = this.visit(body, this.#bind(scope, variables[0], { type: target.type.parameters[0] ?? DYN }));
      // The target is evaluated twice: to test it, and to take its value.
      const cost = 2 * (target.cost + 1) + NEW_LIST + result.cost + Number(name === "optMap");
      const whenSet = name === "optMap" ? { type } : this.#resultOfBinding(0, type, result);
      return { cost, type, size: either(this.#sizeOf(whenSet) ?? UNBOUNDED, this.#sizeOf({ type }) ?? UNBOUNDED) };
    }
    if (name !== "sortBy") return this.#loop(macro, LOOP_COSTS[name], target, type, scope);

    // The list gets a name, which is read once to work out the keys and once to sort by them.
    const named = { ...target, cost: 1, size: undefined, fallback: this.#sizeOf(target) };
    const keys = this.#loop(macro, LOOP_COSTS.map, named, type, scope);
    const { cost, size } = sortPrice(keys.size ?? UNBOUNDED, this.#checked.typeOf.get(body)?.name);
    return { cost: NEW_LIST + target.cost + keys.cost + 1 + cost, type, size };
  }

  #loop(macro: Macro, [once, each]: readonly [number, number], range: Estimate, type: Type, outer: Scope): Estimate {
    const { name, filter, variables } = macro;
    const scope = new Map([...outer, ...this.#loopVariables(macro, range)]);
    const condition = filter ? this.visit(filter, scope).cost : 0;
    const body = this.visit(macro.body, scope);
    const item = name === "filter" ? this.#name(variables[0], type.parameters[0] ?? DYN, scope) : body;
    const values = upTo((this.#sizeOf(item) ?? UNBOUNDED).max);

    const turns = this.#sizeOf(range) ?? UNBOUNDED;
    const cost = range.cost + once + times(turns.max, each + condition + body.cost);
    const contents = type.name === "list" ? this.#followed({ isList: true, keys: ONE, values }) : undefined;
    return { cost, type, size: type.name === "bool" && this.#followsValues ? ONE : turns, contents };
  }

  #loopVariables({ target, variables: [first, second] }: Macro, range: Estimate): [string, () => Variable][] {
    const { trail, contents, type } = range;
    const isList = contents?.isList ?? type.name === "list";
    if (!this.#followsValues) {
      const isTyped = isList || type.name === "map";
      return [[first, () => ({ trail: isTyped ? extend(trail, isList ? VALUES : KEYS) : undefined })]];
    }
    if (second === undefined && isList) {
      const item = { trail: extend(trail, VALUES), fallback: contents?.values };
      return [[first, () => item]];
    }
    // A list has no keys, so the trail of an index leads nowhere.
    const key = { trail: extend(trail, KEYS), fallback: contents?.keys };
    if (second === undefined) return [[first, () => key]];
    const isShadowed = target.kind === "name" && target.name === first;
    const value = { trail: extend(isShadowed ? key.trail : trail, VALUES), fallback: contents?.values };
    return [
      [first, () => key],
      [second, () => value],
    ];
  }
}
