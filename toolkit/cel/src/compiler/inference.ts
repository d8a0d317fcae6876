import { type Call, type Expression, type ListLiteral, type MapLiteral, operandsOf } from "../syntax/syntax.js";
import { instantiate, type Signature } from "./signatures.js";
import { DYN, named, settledBy, type Type, UNSETTLED } from "./types.js";

/** The variable of a loop over `[]` has no type until a use settles it. */
export type Scope = ReadonlyMap<string, { type: Type }>;

/** The types found so far. What a later use shows of a type that was left open is passed down to the parts. */
export class Inference {
  readonly typeOf: Map<Expression, Type> = new Map();
  readonly overloadsOf: Map<Call, readonly Signature[]> = new Map();

  /** Gives arguments such as `[]` and `optional.none()` the types that the call shows them to have. */
  settleArguments(call: Call, overload: Signature, scope: Scope, expected?: Type): Type[] {
    const operands = operandsOf(call);
    const types = operands.map((operand) => this.typeOf.get(operand) ?? DYN);
    const wanted = instantiate(overload, types, expected)?.parameters;
    return operands.map((operand, index) => this.settle(operand, wanted?.[index], scope));
  }

  settle(expression: Expression, context: Type | undefined, scope: Scope): Type {
    const open = this.typeOf.get(expression) ?? DYN;
    const type = settledBy(open, context);
    if (type === open) return type;
    this.typeOf.set(expression, type);
    if (expression.kind === "name") {
      const variable = scope.get(expression.name);
      if (variable) variable.type = settledBy(variable.type, type);
    } else if (expression.kind === "call") {
      const [overload] = this.overloadsOf.get(expression) ?? [];
      if (overload) this.settleArguments(expression, overload, scope, type);
    } else if (expression.kind === "select" && expression.mode === "get") {
      this.settle(expression.operand, named("map", UNSETTLED, type), scope);
    } else if (expression.kind === "list" || expression.kind === "map") {
      this.settleEntries(expression, type, scope);
    }
    return type;
  }

  settleEntries({ entries }: ListLiteral | MapLiteral, type: Type, scope: Scope): Type {
    const item = type.parameters.at(-1) ?? DYN;
    for (const { key, value, optional } of entries) {
      if (key) this.settle(key, type.parameters[0], scope);
      this.settle(value, optional ? named("optional", item) : item, scope);
    }
    return type;
  }
}
