import { parse, RESERVED_WORDS } from "../syntax/parse.js";
import {
  type Call,
  CompileError,
  dottedName,
  type Entry,
  type Expression,
  type Macro,
  type ObjectLiteral,
  operandsOf,
  type Select,
} from "../syntax/syntax.js";
import {
  type Arrival,
  type Declaration,
  type Declarations,
  FUNCTIONS,
  macroArrival,
  RESERVED_FIELDS,
  TYPE_NAMES,
} from "./declarations.js";
import { Inference, type Scope } from "./inference.js";
import { constantFault, literalFault } from "./literals.js";
import { instantiate, type Signature } from "./signatures.js";
import {
  areAlike,
  BOOL,
  common,
  DYN,
  describeType,
  fitsAnywhere,
  INT,
  isUnsettled,
  named,
  settledBy,
  type Type,
  UNSETTLED,
} from "./types.js";

/** What an expression may name. */
export interface Environment {
  readonly variables: ReadonlyMap<string, Type>;
  /** The Kubernetes minor release, as in 34. Unset, every function is there. */
  readonly release?: number;
  /** The object already has the expression. It may then use what the release can run, but takes in no new one yet. */
  readonly isStored?: boolean;
  readonly functions?: Declarations;
  /** The types that can be built with `Name{…}`. */
  readonly objectType?: (name: string) => Type | undefined;
  /** Whether `cel.bind(name, value, expression)` exists. */
  readonly hasBind?: boolean;
}

export interface Checked {
  /** The expression, with calls such as `sets.contains(…)` resolved to their full names. */
  readonly expression: Expression;
  readonly type: Type;
  readonly typeOf: ReadonlyMap<Expression, Type>;
  /** The signatures that fit each call: more than one where an argument is `dyn`. */
  readonly overloadsOf: ReadonlyMap<Call, readonly Signature[]>;
  /** The variables that the expression reads. */
  readonly reads: ReadonlySet<string>;
  /** Why the server can make no program of the expression, although its types are right. */
  readonly programError: CompileError | undefined;
}

/** Parses and type-checks an expression. */
export function check(source: string, environment: Environment): Checked | CompileError {
  try {
    const expression = parse(source, (name) => FUNCTIONS.has(name) || environment.functions?.has(name) === true);
    const checker = new Checker(environment);
    const type = checker.visit(expression, new Map([...environment.variables].map(([name, type]) => [name, { type }])));
    const { typeOf, overloadsOf, reads, programError } = checker;
    return { expression, type, typeOf, overloadsOf, reads, programError };
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

/** The error with its place in the source, for a message. */
export function describeCompileError({ message, offset }: CompileError, source: string): string {
  const lines = source.slice(0, offset).split("\n");
  const line = source.trim().includes("\n") ? `line ${lines.length}, ` : "";
  return `${message} (${line}character ${(lines.at(-1)?.length ?? 0) + 1})`;
}

class Checker extends Inference {
  readonly reads = new Set<string>();
  programError: CompileError | undefined;
  readonly #environment: Environment;
  /** `format` is the one function whose list may mix types. */
  #insideFormat = 0;
  /** How many values so far had no type of their own, as `[]` and the start of a `map` have none. */
  #openTypes = 0;

  constructor(environment: Environment) {
    super();
    this.#environment = environment;
  }

  visit(expression: Expression, scope: Scope): Type {
    const type = this.#infer(expression, scope);
    this.typeOf.set(expression, type);
    if (this.#isInferred(expression, type)) this.#openTypes++;
    return type;
  }

  #isInferred(expression: Expression, type: Type): boolean {
    if (expression.kind === "macro") return type.name !== "bool";
    if (expression.kind !== "call") return "entries" in expression && expression.entries.length === 0;
    return isUnsettled(type) && !operandsOf(expression).some((operand) => isUnsettled(this.typeOf.get(operand) ?? DYN));
  }

  #infer(expression: Expression, scope: Scope): Type {
    switch (expression.kind) {
      case "literal":
        return named(expression.constant.type);
      case "name": {
        const type = this.#lookUp(expression.name, scope);
        if (scope.has(expression.name)) this.#requireHoldable(type, expression.offset);
        if (type) return type;
        const known = [...scope.keys()].filter((name) => !name.includes(".")).join(", ");
        throw new CompileError(`"${expression.name}" is not declared; the variables are ${known}`, expression.offset);
      }
      case "select":
        return this.#lookUp(dottedName(expression), scope) ?? this.#select(expression, scope);
      case "call":
        return this.#call(expression, scope);
      case "macro":
        return this.#macro(expression, scope);
      case "list":
        return this.settleEntries(
          expression,
          named("list", this.#valuesOf(expression.entries, scope, expression.offset)),
          scope,
        );
      case "map": {
        const keys = expression.entries.map((entry) => this.visit(entry.key, scope));
        const values = this.#valuesOf(expression.entries, scope, expression.offset);
        return this.settleEntries(expression, named("map", this.#oneType(keys, expression.offset), values), scope);
      }
      case "object":
        return this.#object(expression, scope);
    }
  }

  #lookUp(name: string | undefined, scope: Scope): Type | undefined {
    if (name === undefined) return undefined;
    if (scope.has(name)) this.reads.add(name);
    const meant = TYPE_NAMES.get(name);
    return scope.get(name)?.type ?? (meant && named("type", meant));
  }

  #require(wanted: Type, expression: Expression, scope: Scope): Type {
    const type = this.visit(expression, scope);
    if (common(wanted, type)) return this.settle(expression, wanted, scope);
    throw new CompileError(`expected ${describeType(wanted)}, but this is ${describeType(type)}`, expression.offset);
  }

  #select({ operand, field, mode, offset }: Select, scope: Scope): Type {
    const seen = this.visit(operand, scope);
    const outer = seen === UNSETTLED ? this.settle(operand, DYN, scope) : seen;
    const isOptional = outer.name === "optional";
    const holder = isOptional ? (outer.parameters[0] ?? DYN) : outer;
    const type = fieldType(holder, field);
    if (!type) {
      const names = [...(holder.fields?.keys() ?? [])];
      const known = names.length > 0 && names.length <= 20 ? `; the fields are ${names.join(", ")}` : "";
      const subject = dottedName(operand) ?? `this ${describeType(holder)}`;
      throw new CompileError(`${subject} has no field "${field}"${known}`, offset);
    }
    if (RESERVED_WORDS.has(field) && holder.fields?.has(`__${field}__`)) {
      this.#requireRelease(`writing ${field} for __${field}__`, [RESERVED_FIELDS], offset);
    }
    if (mode === "test") return BOOL;
    return isOptional || mode === "optional" ? named("optional", type) : type;
  }

  #call(call: Call, scope: Scope): Type {
    const { name, target, offset } = call;
    if (name === "_&&_" || name === "_||_") {
      for (const operand of call.args) this.#require(BOOL, operand, scope);
      return BOOL;
    }
    const [variable, value, body] = call.args;
    const isBind = name === "bind" && target && dottedName(target) === "cel" && call.args.length === 3;
    if (isBind && this.#environment.hasBind && variable?.kind === "name" && value && body) {
      const bound = this.visit(value, scope);
      this.#requireHoldable(bound, offset);
      return this.visit(body, new Map(scope).set(variable.name, { type: bound }));
    }

    const declarations = [...(FUNCTIONS.get(name) ?? []), ...(this.#environment.functions?.get(name) ?? [])];
    if (declarations.length === 0) throw new CompileError(`there is no function "${name}"`, offset);
    if (name === "format") this.#insideFormat++;
    let args = operandsOf(call).map((argument) => this.visit(argument, scope));
    if (name === "format") this.#insideFormat--;

    let fitting = declarations.filter((one) => one.isMethod === Boolean(target) && instantiate(one, args));
    const [first] = fitting;
    if (!first) throw new CompileError(describeMismatch(call, args), offset);
    if (args.some(isUnsettled)) {
      args = this.settleArguments(call, first, scope);
      fitting = fitting.filter((one) => instantiate(one, args));
    }
    this.#requireRelease(`this use of ${name}()`, fitting, offset);
    if (name === "format" && target?.kind !== "literal") {
      this.#refuseIn31("format() on a text that is not a literal", offset);
    }
    this.overloadsOf.set(call, fitting);
    const fault = literalFault(call, this.typeOf);
    if (fault) throw new CompileError(fault, offset);
    this.#refuseLater(constantFault(call, this.typeOf), offset);
    return agreedResult(fitting, args);
  }

  #refuseLater(message: string | undefined, offset: number): void {
    if (message !== undefined) this.programError ??= new CompileError(message, offset);
  }

  /** The server takes any name whose value is a type for the name of one. */
  #requireHoldable(type: Type | undefined, offset: number): void {
    if (type?.name === "type") this.#refuseLater("a variable may not hold a type", offset);
  }

  #requireRelease(subject: string, arrivals: readonly Arrival[], offset: number): void {
    const { release = Infinity, isStored } = this.#environment;
    const first = Math.min(...arrivals.map(({ since, storedSince }) => (isStored ? storedSince : since)));
    if (first > release) throw new CompileError(`${subject} needs Kubernetes 1.${first}`, offset);
  }

  /** For what is valid CEL, but makes the compiler of 1.31 fail. */
  #refuseIn31(subject: string, offset: number): void {
    if (this.#environment.release === 31) throw new CompileError(`${subject} needs Kubernetes 1.32`, offset);
  }

  #macro(macro: Macro, outer: Scope): Type {
    const { name, target, variables, filter, body, offset } = macro;
    this.#requireRelease(`this use of ${name}()`, [macroArrival(macro)], offset);
    const openTypes = this.#openTypes;
    const range = this.visit(target, outer);
    // In 1.31 the server checks this target twice, and trips over what it inferred the first time.
    if (name.startsWith("opt") && this.#openTypes > openTypes) {
      this.#refuseIn31(`${name}() on a value that needs its type inferred`, offset);
    }
    const [key, value] = variableTypes(macro, range);
    // These read their variable even if the body does not.
    if (["filter", "optMap", "optFlatMap", "transformMap"].includes(name)) this.#requireHoldable(key, offset);
    const scope = new Map(outer).set(variables[0], { type: key });
    if (variables[1] !== undefined) scope.set(variables[1], { type: value });
    if (filter) this.#require(BOOL, filter, scope);

    switch (name) {
      case "all":
      case "exists":
      case "existsOne":
        this.#require(BOOL, body, scope);
        return BOOL;
      case "filter":
        this.#require(BOOL, body, scope);
        return named("list", scope.get(variables[0])?.type ?? key);
      case "sortBy":
        this.visit(body, scope);
        return range;
      case "map":
      case "transformList":
        return named("list", this.visit(body, scope));
      case "transformMap":
        return named("map", key, this.visit(body, scope));
      case "transformMapEntry": {
        const open = named("map", UNSETTLED, UNSETTLED);
        return settledBy(open, this.#require(open, body, scope));
      }
      case "optMap":
        return named("optional", this.visit(body, scope));
      case "optFlatMap":
        return this.#require(named("optional", UNSETTLED), body, scope);
    }
  }

  #entryType({ value, optional }: Entry<unknown>, scope: Scope, isChecked = false): Type {
    if (!optional) return this.visit(value, scope);
    const [content] = this.#require(named("optional", UNSETTLED), value, scope).parameters;
    // The server fails on a list or map whose optional entry may be something else.
    if (!content && isChecked) throw new CompileError("an entry with ? must be an optional, not dyn", value.offset);
    return content ?? DYN;
  }

  #valuesOf(entries: readonly Entry<unknown>[], scope: Scope, offset: number): Type {
    const types = entries.map((entry) => this.#entryType(entry, scope, this.#insideFormat === 0));
    return this.#oneType(types, offset);
  }

  #oneType(types: readonly Type[], offset: number): Type {
    return types.reduce((soFar, type) => {
      const both = common(soFar, type);
      if (this.#insideFormat > 0) return both ?? DYN;
      if (both && areAlike(soFar, type)) return both;
      throw new CompileError(`a literal may not mix ${describeType(soFar)} with ${describeType(type)}`, offset);
    }, UNSETTLED);
  }

  #object({ typeName, entries, offset }: ObjectLiteral, scope: Scope): Type {
    const type = this.#environment.objectType?.(typeName);
    if (!type) throw new CompileError(`there is no type "${typeName}"`, offset);
    for (const entry of entries) {
      const wanted = fieldType(type, entry.key);
      if (!wanted) throw new CompileError(`${typeName} has no field "${entry.key}"`, entry.value.offset);
      if (!common(wanted, this.#entryType(entry, scope))) {
        throw new CompileError(`"${entry.key}" must be ${describeType(wanted)}`, entry.value.offset);
      }
    }
    return type;
  }
}

function fieldType(holder: Type, field: string): Type | undefined {
  if (holder.name === "map") return holder.parameters[1];
  return fitsAnywhere(holder) || holder.isOpen ? DYN : holder.fields?.get(field);
}

function variableTypes({ name, variables, offset }: Macro, range: Type): [Type, Type] {
  const [first = DYN, second = DYN] = range.parameters;
  const takesOptional = name === "optMap" || name === "optFlatMap";
  if (fitsAnywhere(range) || (takesOptional && range.name === "null_type"))
    return takesOptional ? [UNSETTLED, DYN] : [DYN, DYN];
  if (takesOptional ? range.name === "optional" : range.name === "map") return [first, second];
  if (!takesOptional && range.name === "list") return variables.length === 2 ? [INT, first] : [first, DYN];
  const wanted = takesOptional ? "an optional" : "a list or a map";
  throw new CompileError(`${name}() needs ${wanted}, but this is ${describeType(range)}`, offset);
}

/** A `dyn` argument can fit several overloads. Unless they agree on the result, that is `dyn` too. */
function agreedResult(fitting: readonly Declaration[], args: readonly Type[]): Type {
  const [first = DYN, ...others] = fitting.map((one) => instantiate(one, args)?.result ?? DYN);
  if (others.every((other) => !isUnsettled(other) && describeType(other) === describeType(first))) return first;
  return DYN;
}

function describeMismatch({ name, target }: Call, args: readonly Type[]): string {
  const types = args.map(describeType);
  if (/^[_@!-]/.test(name)) return `"${name.replace(/[_@]/g, "")}" does not take ${types.join(" and ")}`;
  return target
    ? `${types[0]} has no method ${name}(${types.slice(1).join(", ")})`
    : `there is no function ${name}(${types.join(", ")})`;
}
