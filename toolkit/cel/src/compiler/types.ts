/** The static type of a CEL value: `int`, `list<string>`, or an object with named fields. */
export interface Type {
  readonly name: string;
  readonly parameters: readonly Type[];
  /** Set on objects. Two object types are the same only if they are the same value. */
  readonly fields?: ReadonlyMap<string, Type>;
  /** Set on objects that take any field. Such a type is the same as any other of its name. */
  readonly isOpen?: boolean;
}

export function named(name: string, ...parameters: Type[]): Type {
  return { name, parameters };
}

export function objectOf(fields: Iterable<readonly [string, Type]>): Type {
  return { name: "object", parameters: [], fields: new Map(fields) };
}

/** A value whose type is known only when the expression runs. It fits everywhere. */
export const DYN: Type = named("dyn");
/** Like `dyn`, but also accepted as an expression's result. */
export const ANY: Type = named("any");
/** Not settled yet, as the item type of `[]` is. It becomes whatever it meets. */
export const UNSETTLED: Type = named("_");
export const BOOL: Type = named("bool");
export const INT: Type = named("int");
export const STRING: Type = named("string");

const NEVER_NULL = new Set(["bool", "bytes", "double", "int", "uint", "string", "list", "map", "type"]);

export function fitsAnywhere(type: Type): boolean {
  return type.name === "dyn" || type.name === "any" || type === UNSETTLED;
}

/** The type that covers both, or undefined when the two cannot stand for each other. */
export function common(a: Type, b: Type): Type | undefined {
  if (a === b || b === UNSETTLED) return a;
  if (a === UNSETTLED) return b;
  if (fitsAnywhere(b)) return named(b.name);
  if (fitsAnywhere(a)) return named(a.name);
  if (a.name === "null_type") return NEVER_NULL.has(b.name) ? undefined : b;
  if (b.name === "null_type") return NEVER_NULL.has(a.name) ? undefined : a;
  if (a.name !== b.name || a.fields) return undefined;
  if (a.name === "type") return a;
  if (a.parameters.length === 0) return a.isOpen ? a : named(a.name);
  const parameters = a.parameters.map((parameter, index) => common(parameter, b.parameters[index] ?? DYN));
  return parameters.every((parameter) => parameter !== undefined) ? named(a.name, ...parameters) : undefined;
}

/** Whether a literal may hold values of both types. Here alone, `dyn` does not stand for other types. */
export function areAlike(a: Type, b: Type): boolean {
  if (a === UNSETTLED || b === UNSETTLED) return true;
  return a.name === b.name && a.parameters.every((inner, index) => areAlike(inner, b.parameters[index] ?? inner));
}

export const isUnsettled = (type: Type): boolean => type === UNSETTLED || type.parameters.some(isUnsettled);

/** `type`, with the parts that are not settled yet taken from `context`. */
export function settledBy(type: Type, context: Type | undefined): Type {
  if (!context || !isUnsettled(type)) return type;
  if (type === UNSETTLED) return context;
  if (type.name !== context.name) return type;
  return named(type.name, ...type.parameters.map((inner, index) => settledBy(inner, context.parameters[index])));
}

export function describeType({ name, parameters }: Type): string {
  if (name === UNSETTLED.name) return "dyn";
  return parameters.length === 0 ? name : `${name}<${parameters.map(describeType).join(", ")}>`;
}

/** Why an expression's result is not one of the `wanted` types. As for the server, `dyn` will not do. */
export function resultFault(type: Type, ...wanted: string[]): string | undefined {
  if (type.name === "any" || wanted.includes(describeType(type))) return undefined;
  const advice = wanted[0] === "bool" ? "; compare it, as in … == true" : "; convert it with string(…)";
  const isScalarWanted = wanted[0] === "bool" || wanted[0] === "string";
  return `it must give ${wanted.join(" or ")}, not ${describeType(type)}${describeType(type) === "dyn" && isScalarWanted ? advice : ""}`;
}
