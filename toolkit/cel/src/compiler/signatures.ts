import { common, DYN, fitsAnywhere, named, type Type, UNSETTLED } from "./types.js";

/** One way to call a function. A method's receiver is its first parameter. */
export interface Signature {
  readonly name: string;
  readonly isMethod: boolean;
  readonly parameters: readonly Type[];
  readonly result: Type;
}

/** Reads `size(list<A>): int` or, for a method, `list<A> size(): int`. `A` and `B` stand for any type. */
export function parseSignature(text: string): Signature {
  const [, receiver, name = "", parameters = "", result = ""] = /^(?:(.+) )?([^ (]+)\((.*)\): (.+)$/.exec(text) ?? [];
  return {
    name,
    isMethod: receiver !== undefined,
    parameters: parseTypes(`${receiver ?? ""},${parameters}`),
    result: parseTypes(result)[0] ?? DYN,
  };
}

function parseTypes(text: string): Type[] {
  const words = text.match(/\w+|[<>]/g) ?? [];
  const readList = (): Type[] => {
    const types: Type[] = [];
    for (let word = words.shift(); word !== undefined && word !== ">"; word = words.shift()) {
      types.push(words[0] === "<" && words.shift() ? named(word, ...readList()) : named(word));
    }
    return types;
  };
  return readList();
}

/** A signature with its `A` and `B` filled in. */
export interface Instance {
  readonly parameters: readonly Type[];
  readonly result: Type;
}

/** The types of a call, or undefined when the arguments do not fit. `expected` is what is known of its result. */
export function instantiate(signature: Signature, args: readonly Type[], expected?: Type): Instance | undefined {
  const bound = new Map<string, Type>();
  const isVariable = (type: Type) => type.name === "A" || type.name === "B";

  const fits = (parameter: Type, argument: Type = UNSETTLED): boolean => {
    if (isVariable(parameter)) {
      const type = common(bound.get(parameter.name) ?? argument, argument);
      if (type) bound.set(parameter.name, type);
      return type !== undefined;
    }
    if (parameter.name !== argument.name && !fitsAnywhere(argument)) return common(parameter, argument) !== undefined;
    return parameter.parameters.every((inner, index) => fits(inner, argument.parameters[index]));
  };
  const fill = (type: Type): Type =>
    isVariable(type) ? (bound.get(type.name) ?? UNSETTLED) : named(type.name, ...type.parameters.map(fill));

  const { parameters, result } = signature;
  if (parameters.length !== args.length || !parameters.every((one, index) => fits(one, args[index]))) return undefined;
  if (expected) fits(result, expected);
  return { parameters: parameters.map(fill), result: fill(result) };
}
