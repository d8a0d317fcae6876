import { CompileError, dottedName, type Entry, type Expression, type MacroName } from "./syntax.js";
import { type Token, tokenize } from "./tokens.js";

/** Binary operators, from the loosest binding to the tightest. */
const PRECEDENCE = [["||"], ["&&"], ["<", "<=", ">", ">=", "==", "!=", "in"], ["+", "-"], ["*", "/", "%"]];

export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  "as break const continue else false for function if import in let loop namespace null package return true var void while".split(
    " ",
  ),
);

/** `name/arguments` → the macro, and how many of the arguments are variables. */
const MACROS = new Map<string, [MacroName, 1 | 2]>([
  ["all/2", ["all", 1]],
  ["all/3", ["all", 2]],
  ["exists/2", ["exists", 1]],
  ["exists/3", ["exists", 2]],
  ["exists_one/2", ["existsOne", 1]],
  ["exists_one/3", ["existsOne", 2]],
  ["existsOne/3", ["existsOne", 2]],
  ["filter/2", ["filter", 1]],
  ["map/2", ["map", 1]],
  ["map/3", ["map", 1]],
  ["transformList/3", ["transformList", 2]],
  ["transformList/4", ["transformList", 2]],
  ["transformMap/3", ["transformMap", 2]],
  ["transformMap/4", ["transformMap", 2]],
  ["transformMapEntry/3", ["transformMapEntry", 2]],
  ["transformMapEntry/4", ["transformMapEntry", 2]],
  ["sortBy/2", ["sortBy", 1]],
  ["optMap/2", ["optMap", 1]],
  ["optFlatMap/2", ["optFlatMap", 1]],
]);

// The server's own limits.
const MAX_DEPTH = 250;
const MAX_CHARACTERS = 100_000;

/**
 * Parses CEL as Kubernetes accepts it, optional syntax included. Throws a {@link CompileError}.
 * `isFunction` tells a dotted function name, as in `sets.contains(a, b)`, from a method call.
 */
export function parse(source: string, isFunction: (name: string) => boolean): Expression {
  if (source.length > MAX_CHARACTERS && [...source].length > MAX_CHARACTERS) {
    throw new CompileError(`the expression is longer than ${MAX_CHARACTERS} characters`, 0);
  }
  return new Parser(tokenize(source), isFunction).whole();
}

class Parser {
  readonly #tokens: readonly Token[];
  readonly #isFunction: (name: string) => boolean;
  #position = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], isFunction: (name: string) => boolean) {
    this.#tokens = tokens;
    this.#isFunction = isFunction;
  }

  whole(): Expression {
    const expression = this.#expression();
    if (this.#next.kind !== "end") throw this.#unexpected("an operator");
    return expression;
  }

  get #next(): Token {
    return this.#tokens[this.#position] as Token;
  }

  #accept(symbol: string): boolean {
    const found = this.#next.kind === "symbol" && this.#next.text === symbol;
    if (found) this.#position++;
    return found;
  }

  #expect(symbol: string): void {
    if (!this.#accept(symbol)) throw this.#unexpected(`"${symbol}"`);
  }

  #unexpected(wanted: string): CompileError {
    const { kind, text, offset } = this.#next;
    const found = kind === "end" ? "the expression ends" : `found ${JSON.stringify(text)}`;
    return new CompileError(`expected ${wanted}, but ${found}`, offset);
  }

  #word(): string {
    const { kind, text } = this.#next;
    if (kind !== "word") throw this.#unexpected("a name");
    this.#position++;
    return text;
  }

  #limitDepth(depth: number): void {
    if (depth > MAX_DEPTH)
      throw new CompileError(`the expression nests more than ${MAX_DEPTH} deep`, this.#next.offset);
  }

  #expression(): Expression {
    this.#limitDepth(++this.#depth);
    let expression = this.#binary(0);
    const { offset } = this.#next;
    if (this.#accept("?")) {
      const whenTrue = this.#binary(0);
      this.#expect(":");
      expression = { kind: "call", offset, name: "_?_:_", args: [expression, whenTrue, this.#expression()] };
    }
    this.#depth--;
    return expression;
  }

  #binary(level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return this.#unary();
    let left = this.#binary(level + 1);
    for (let count = 1; this.#next.kind === "symbol" && operators.includes(this.#next.text); count++) {
      const { text, offset } = this.#next;
      this.#position++;
      const args = [left, this.#binary(level + 1)];
      // A run of && or || has no length limit, so it is one flat call and not a deep tree.
      if (text === "&&" || text === "||") while (this.#accept(text)) args.push(this.#binary(level + 1));
      this.#limitDepth(count);
      left = { kind: "call", offset, name: text === "in" ? "@in" : `_${text}_`, args };
    }
    return left;
  }

  #unary(): Expression {
    const { text, offset } = this.#next;
    if ((text !== "!" && text !== "-") || this.#atNegativeNumber()) return this.#member();
    let count = 0;
    while (this.#accept(text)) count++;
    const operand = this.#member();
    return count % 2 === 0 ? operand : { kind: "call", offset, name: `${text}_`, args: [operand] };
  }

  #atNegativeNumber(): boolean {
    const type = this.#tokens[this.#position + 1]?.constant?.type;
    return this.#next.text === "-" && (type === "int" || type === "double");
  }

  #member(): Expression {
    let operand = this.#primary();
    for (let count = 0; ; count++) {
      this.#limitDepth(count);
      const { offset } = this.#next;
      if (this.#accept("[")) {
        const name = this.#accept("?") ? "_[?_]" : "_[_]";
        operand = { kind: "call", offset, name, args: [operand, this.#expression()] };
        this.#expect("]");
      } else if (this.#accept(".")) {
        operand = this.#afterDot(operand, offset + 1);
      } else {
        const typeName = this.#next.text === "{" ? dottedName(operand) : undefined;
        if (typeName === undefined) return operand;
        this.#position++;
        operand = { kind: "object", offset, typeName, entries: this.#entries("}", () => this.#key(this.#word())) };
      }
    }
  }

  #afterDot(operand: Expression, offset: number): Expression {
    if (this.#accept("?")) return { kind: "select", offset, mode: "optional", operand, field: this.#word() };
    const name = this.#word();
    if (!this.#accept("(")) return { kind: "select", offset, mode: "get", operand, field: name };
    const fullName = `${dottedName(operand) ?? ""}.${name}`;
    const args = this.#arguments();
    return this.#isFunction(fullName) ? functionCall(fullName, args, offset) : methodCall(operand, name, args, offset);
  }

  #primary(): Expression {
    const isNegative = this.#atNegativeNumber() && this.#accept("-");
    const { constant, offset } = this.#next;
    if (constant) {
      this.#position++;
      if (constant.type === "double" && isNegative) {
        return { kind: "literal", offset, constant: { type: "double", value: -constant.value } };
      }
      if (constant.type !== "int" && constant.type !== "uint") return { kind: "literal", offset, constant };
      const value = isNegative ? -constant.value : constant.value;
      const fitted = constant.type === "int" ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value);
      if (fitted !== value) throw new CompileError(`${value} does not fit in 64 bits`, offset);
      return { kind: "literal", offset, constant: { type: constant.type, value } };
    }
    if (this.#accept("(")) {
      const inner = this.#expression();
      this.#expect(")");
      return inner;
    }
    if (this.#accept("[")) return { kind: "list", offset, entries: this.#entries("]", () => undefined) };
    if (this.#accept("{"))
      return { kind: "map", offset, entries: this.#entries("}", () => this.#key(this.#expression())) };

    const isRooted = this.#accept(".");
    if (!isRooted && this.#next.kind !== "word") throw this.#unexpected("a value");
    const name = this.#word();
    if (RESERVED_WORDS.has(name)) throw new CompileError(`"${name}" is a reserved word`, offset);
    if (!this.#accept("(")) return { kind: "name", offset, name };
    const args = this.#arguments();
    // After a dot, `has` names a function and not the macro, and there is no such function.
    return isRooted ? { kind: "call", offset, name, args } : functionCall(name, args, offset);
  }

  #key<Key>(key: Key): Key {
    this.#expect(":");
    return key;
  }

  #entries<Key>(closing: string, readKey: () => Key): Entry<Key>[] {
    const entries: Entry<Key>[] = [];
    if (this.#accept(",")) this.#expect(closing);
    else {
      while (!this.#accept(closing)) {
        entries.push({ optional: this.#accept("?"), key: readKey(), value: this.#expression() });
        if (!this.#accept(",") && this.#next.text !== closing) throw this.#unexpected(`"," or "${closing}"`);
      }
    }
    return entries;
  }

  #arguments(): Expression[] {
    if (this.#accept(")")) return [];
    const args = [this.#expression()];
    while (this.#accept(",")) args.push(this.#expression());
    this.#expect(")");
    return args;
  }
}

function functionCall(name: string, args: Expression[], offset: number): Expression {
  const [operand] = args;
  if (name !== "has" || args.length !== 1) return { kind: "call", offset, name, args };
  if (operand?.kind !== "select" || operand.mode === "optional") {
    throw new CompileError("has() takes a field, as in has(self.name)", offset);
  }
  return { ...operand, mode: "test" };
}

function methodCall(target: Expression, name: string, args: Expression[], offset: number): Expression {
  const macro = MACROS.get(`${name}/${args.length}`);
  if (!macro) return { kind: "call", offset, name, target, args };
  const [macroName, variableCount] = macro;
  const variables = args.slice(0, variableCount).map((variable) => {
    if (variable.kind === "name" && variable.name !== "__result__") return variable.name;
    throw new CompileError(`${name}() needs a variable's name here`, variable.offset);
  }) as [string] | [string, string];
  if (variables[0] === variables[1]) throw new CompileError(`${name}() needs two different variables`, offset);
  const filter = args.length - variableCount === 2 ? args.at(-2) : undefined;
  return { kind: "macro", offset, name: macroName, target, variables, filter, body: args.at(-1) as Expression };
}
