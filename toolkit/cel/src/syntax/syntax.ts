/** A parsed CEL expression. Operators are calls, under the names that the CEL specification gives them. */
export type Expression = Literal | Name | Select | Call | Macro | ListLiteral | MapLiteral | ObjectLiteral;

interface Node {
  /** Where the node starts in the source. */
  readonly offset: number;
}

export type Constant =
  | { readonly type: "int" | "uint"; readonly value: bigint }
  | { readonly type: "double"; readonly value: number }
  | { readonly type: "string"; readonly value: string }
  | { readonly type: "bytes"; readonly value: Uint8Array }
  | { readonly type: "bool"; readonly value: boolean }
  | { readonly type: "null_type"; readonly value: null };

export interface Literal extends Node {
  readonly kind: "literal";
  readonly constant: Constant;
}

export interface Name extends Node {
  readonly kind: "name";
  readonly name: string;
}

/** `a.b` gets a field, `a.?b` gets it as an optional, and `has(a.b)` tests for it. */
export interface Select extends Node {
  readonly kind: "select";
  readonly mode: "get" | "optional" | "test";
  readonly operand: Expression;
  readonly field: string;
}

export interface Call extends Node {
  readonly kind: "call";
  readonly name: string;
  readonly target?: Expression;
  readonly args: readonly Expression[];
}

export type MacroName =
  | "all"
  | "exists"
  | "existsOne"
  | "filter"
  | "map"
  | "transformList"
  | "transformMap"
  | "transformMapEntry"
  | "sortBy"
  | "optMap"
  | "optFlatMap";

/** A method that binds variables, as in `list.map(x, x > 0, x * 2)`. */
export interface Macro extends Node {
  readonly kind: "macro";
  readonly name: MacroName;
  readonly target: Expression;
  readonly variables: readonly [string] | readonly [string, string];
  readonly filter?: Expression;
  readonly body: Expression;
}

export interface Entry<Key> {
  readonly key: Key;
  readonly value: Expression;
  /** Written with `?`: the value is an optional, and the entry is left out when it is empty. */
  readonly optional: boolean;
}

export interface ListLiteral extends Node {
  readonly kind: "list";
  readonly entries: readonly Entry<undefined>[];
}

export interface MapLiteral extends Node {
  readonly kind: "map";
  readonly entries: readonly Entry<Expression>[];
}

export interface ObjectLiteral extends Node {
  readonly kind: "object";
  readonly typeName: string;
  readonly entries: readonly Entry<string>[];
}

/** Why an expression does not compile. */
export class CompileError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** `a.b.c` as text, when the expression is nothing more than that. */
export function dottedName(expression: Expression): string | undefined {
  if (expression.kind === "name") return expression.name;
  if (expression.kind !== "select" || expression.mode !== "get") return undefined;
  const parent = dottedName(expression.operand);
  return parent === undefined ? undefined : `${parent}.${expression.field}`;
}

/** A call's arguments, after its receiver if it has one. */
export const operandsOf = ({ target, args }: Call): readonly Expression[] => (target ? [target, ...args] : args);
