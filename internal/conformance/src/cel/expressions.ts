/** Random CEL expressions of a wanted type, from every function and macro. Most compile, and none is meant to run. */
import { BOOL, DYN, FUNCTIONS, INT, named, type Signature, STRING, type Type } from "@kubewright/cel/shared/compiler";
import type { Random } from "../mutate/random.js";

export type Variables = ReadonlyMap<string, Type>;

export interface Language {
  /** Later functions are left alone, but for a few that the server must refuse. */
  readonly release: number;
  readonly hasBind?: boolean;
}

type Read = readonly [source: string, type: Type];

const LITERALS: Readonly<Record<string, readonly string[]>> = {
  bool: ["true", "false"],
  int: ["0", "1", "3", "17", "250", "-2"],
  uint: ["0u", "7u"],
  double: ["1.5", "-0.25"],
  string: ["''", "'a'", "'ab'", "'grün'", "'^[a-z]+(-[a-z0-9]+)*$'", `'${"long".repeat(13)}'`],
  bytes: ["b''", "b'some bytes here'"],
  duration: ["duration('90s')"],
  timestamp: ["timestamp('2030-01-31T12:00:00Z')"],
  type: ["int", "string", "google.protobuf.Duration"],
};

/** The server runs a conversion of a literal as it compiles, and so wants one that works. */
const CONVERSIONS = new Set(["bool", "int", "uint", "double", "duration", "timestamp"]);

const PLAIN = [STRING, STRING, STRING, INT, BOOL, named("list", STRING), named("bytes"), named("double")];
const OPAQUE = ["URL", "IP", "CIDR", "Quantity", "Semver", "Format", "type", "duration", "timestamp"].map((name) =>
  named(name),
);

const optional = (type: Type) => named("optional", type);
const isVariable = ({ name }: Type) => name === "A" || name === "B";

/** Each of these is made from one before it. */
const AUTHORIZATION = ["Authorizer", "PathCheck", "GroupCheck", "ResourceCheck", "Decision"];

function isStepTowards(name: string, type: Type): boolean {
  return AUTHORIZATION.includes(name) && AUTHORIZATION.indexOf(name) < AUTHORIZATION.indexOf(type.name);
}

function isSame(a: Type, b: Type | undefined): boolean {
  if (a.fields || b?.fields) return a === b;
  return a.name === b?.name && a.parameters.every((inner, index) => isSame(inner, b.parameters[index]));
}

/** Binds the `A` and `B` of a signature so that `pattern` is `type`. */
function unify(pattern: Type, type: Type, bound: Map<string, Type>): boolean {
  if (isVariable(pattern)) return Boolean(bound.set(pattern.name, type));
  return (
    pattern.name === type.name &&
    pattern.parameters.every((inner, index) => unify(inner, type.parameters[index] ?? DYN, bound))
  );
}

export class ExpressionWriter {
  readonly #random: Random;
  readonly #language: Language;

  constructor(random: Random, language: Language) {
    this.#random = random;
    this.#language = language;
  }

  /** A test that puts a value of any type to use, so that its size counts as well as its cost. */
  condition(scope: Variables, depth: number): string {
    if (this.#random.chance(0.4)) return this.write(BOOL, scope, depth);
    const type = this.#anyType(scope);
    const [left, right] = [this.write(type, scope, depth), this.write(type, scope, depth - 2)];
    if (type.name === "string" && this.#random.chance(0.6)) return `${left}.matches('^[a-z]{1,20}$')`;
    if (type.name === "list" && this.#random.chance(0.6)) return this.#loop(left, type, "all", BOOL, scope, 1);
    return `${left} ${this.#random.pick(["==", "==", "!="])} ${right}`;
  }

  /** The result binds as tightly as a name does. */
  write(type: Type, scope: Variables, depth: number): string {
    const random = this.#random;
    const reads = this.#reads(scope).filter(([, found]) => isSame(found, type));
    const read = () => (reads.length > 0 ? random.pick(reads)[0] : undefined);
    const literal = () => this.#literal(type, scope, depth);
    const call = () => this.#call(type, scope, depth);
    const ways: [number, () => string | undefined][] =
      depth <= 0
        ? [
            [4, read],
            [1, literal],
          ]
        : [
            [2, read],
            [1, literal],
            [8, call],
            [type.name === "bool" ? 6 : 3, () => this.#macro(type, scope, depth)],
            [1, () => this.#member(type, scope, depth)],
          ];
    const source = random.weighted(ways, ([weight]) => weight)[1]() ?? read() ?? literal() ?? call();
    return source ?? `dyn(${random.pick([...scope.keys()])})`;
  }

  /** Ways into the variables. Those of the innermost loop come up most. */
  #reads(scope: Variables): Read[] {
    const within = ([source, type]: Read): Read[] => [
      [source, type],
      ...this.#steps(type).flatMap(([step, inner]) => within([source + step, inner])),
    ];
    return [...scope].slice(this.#random.chance(0.5) ? -2 : 0).flatMap(within);
  }

  #steps({ name, fields, parameters: [first, second] }: Type): Read[] {
    if (fields) return [...fields].map(([field, type]) => [`.${field}`, type]);
    if (name === "list" && first) return [["[0]", first]];
    if (name !== "map" || first?.name !== "string" || !second) return [];
    return [[this.#random.chance(0.75) ? "['a']" : ".a", second]];
  }

  #anyType(scope: Variables): Type {
    const random = this.#random;
    if (scope.has("authorizer") && random.chance(0.2)) return named(random.pick(AUTHORIZATION));
    if (random.chance(0.5)) return random.pick(this.#reads(scope))[1];
    if (random.chance(0.6)) return random.pick(PLAIN);
    if (random.chance(0.4)) return random.pick([...OPAQUE, optional(named("Format"))]);
    const inner = this.#anyType(scope);
    return random.pick([named("list", inner), named("map", STRING, inner), optional(inner)]);
  }

  #literal(type: Type, scope: Variables, depth: number): string | undefined {
    const random = this.#random;
    const [first = DYN, second = DYN] = type.parameters;
    const entry = (value: Type, key = "") =>
      depth > 0 && random.chance(0.1)
        ? `?${key}${this.write(optional(value), scope, depth - 1)}`
        : key + this.write(value, scope, depth - 1);
    const entries = (write: () => string) =>
      Array.from({ length: random.chance(0.1) ? 0 : 1 + random.below(3) }, write).join(", ");
    if (type.name === "list") return `[${entries(() => entry(first))}]`;
    if (type.name === "map") return `{${entries(() => entry(second, `${this.write(first, scope, depth - 1)}: `))}}`;
    if (type.name === "optional") return `optional.of(${this.write(first, scope, depth - 1)})`;
    const choices = LITERALS[type.name];
    return choices && random.pick(choices);
  }

  /** A field or item of a computed value, a test for a field, or a bound name. */
  #member(type: Type, scope: Variables, depth: number): string | undefined {
    const random = this.#random;
    if (this.#language.hasBind && random.chance(0.6)) {
      const [name, bound] = [random.pick(["p", "q"]), this.#anyType(scope)];
      const body = this.write(type, withVariables(scope, [name, bound]), depth - 1);
      return `cel.bind(${name}, ${this.write(bound, scope, depth - 1)}, ${body})`;
    }
    const wanted = type.name === "optional" ? type.parameters[0] : type;
    const ways = this.#reads(scope).flatMap(([, holder]) =>
      this.#steps(holder)
        .filter(([step, inner]) => isSame(inner, wanted) || (type === BOOL && step.startsWith(".")))
        .map(([step]) => ({ holder, step })),
    );
    if (ways.length === 0) return undefined;
    const { holder, step } = random.pick(ways);
    if (type.name === "optional" && random.chance(0.4)) return this.write(optional(holder), scope, depth - 1) + step;
    const source = this.write(holder, scope, depth - 1);
    if (type.name === "optional") return `${source}${step[0]}?${step.slice(1)}`;
    return type === BOOL && step.startsWith(".") ? `has(${source}${step})` : source + step;
  }

  #call(type: Type, scope: Variables, depth: number): string | undefined {
    const random = this.#random;
    const release = this.#language.release + Number(random.chance(0.03));
    const fitting = [...FUNCTIONS.values()]
      .map((overloads) =>
        overloads.filter(
          ({ since, result, parameters }) =>
            since <= release &&
            // At the leaves only what makes such a value from a plain one, so that writing ends.
            (depth > 0 ||
              (!isVariable(result) && parameters.every(({ name }) => name in LITERALS || isStepTowards(name, type)))) &&
            unify(result, type, new Map()),
        ),
      )
      .filter((overloads) => overloads.length > 0);
    if (fitting.length === 0) return undefined;
    const signature = random.pick(random.pick(fitting));
    const bound = new Map([
      ["A", signature.parameters.some(({ name }) => name === "map") ? STRING : this.#anyType(scope)],
      ["B", this.#anyType(scope)],
    ]);
    unify(signature.result, type, bound);
    const fill = (one: Type): Type => bound.get(one.name) ?? named(one.name, ...one.parameters.map(fill));
    const args = signature.parameters.map((parameter) => {
      const source = this.write(fill(parameter), scope, depth - 1 - random.below(2));
      if (CONVERSIONS.has(signature.name) && /^['\d(-]/.test(source)) return `dyn(${random.pick([...scope.keys()])})`;
      return random.chance(0.05) ? `dyn(${source})` : source;
    });
    if (signature.name === "format" && random.chance(0.7)) return `'%s of some text'.format([${args[0]}])`;
    return spell(signature, args);
  }

  #macro(type: Type, scope: Variables, depth: number): string | undefined {
    const random = this.#random;
    const [first = DYN, second = DYN] = type.parameters;
    const over = (range: Type, macro: string, body: Type) => {
      const source = this.write(range, scope, depth - 1 - random.below(3));
      return random.chance(0.05)
        ? this.#loop(`dyn(${source})`, named(range.name, DYN, DYN), macro, body, scope, depth)
        : this.#loop(source, range, macro, body, scope, depth);
    };
    const ranges = this.#reads(scope).filter(([, { name }]) => name === "list" || name === "map");
    const range =
      ranges.length > 0 && random.chance(0.8) ? random.pick(ranges)[1] : named("list", this.#anyType(scope));
    const hasPairs = this.#language.release >= 33 || random.chance(0.05);
    switch (type.name) {
      case "bool":
        return random.chance(0.15)
          ? `(${this.condition(scope, depth - 1)} ${random.pick(["&&", "||"])} ${this.condition(scope, depth - 1)})`
          : over(
              range,
              random.pick(["all", "exists", "exists_one", ...(hasPairs ? ["all/2", "exists/2", "existsOne/2"] : [])]),
              BOOL,
            );
      case "list":
        if (random.chance(0.35)) return over(type, "filter", BOOL);
        if (random.chance(this.#language.release >= 35 ? 0.2 : 0.01))
          return over(type, "sortBy", random.pick([INT, STRING]));
        return over(range, hasPairs && random.chance(0.3) ? "transformList/2" : "map", first);
      case "map":
        if (!hasPairs) return undefined;
        return random.chance(0.5)
          ? over(range, "transformMapEntry/2", type)
          : over(named("map", first, this.#anyType(scope)), "transformMap/2", second);
      case "optional":
        return random.chance(0.5)
          ? over(optional(this.#anyType(scope)), "optMap", first)
          : over(optional(this.#anyType(scope)), "optFlatMap", type);
      default:
        return undefined;
    }
  }

  /** `macro` ends in `/2` for the form with two variables. */
  #loop(source: string, range: Type, macro: string, result: Type, outer: Variables, depth: number): string {
    const [name = "", hasTwo] = macro.split("/");
    const [first = DYN, second = DYN] = range.parameters;
    const types = !hasTwo ? [first] : range.name === "list" ? [INT, first] : [first, second];
    const names = [this.#random.pick(["x", "y", "z"]), this.#random.pick(["v", "w"])].slice(0, types.length);
    const scope = withVariables(outer, ...names.map((one, index): Read => [one, types[index] ?? DYN]));
    const filter = /^(map|transform)/.test(name) && this.#random.chance(0.3) ? [this.condition(scope, depth - 2)] : [];
    const body = result === BOOL ? this.condition(scope, depth - 1) : this.write(result, scope, depth - 1);
    return `${source}.${name}(${[...names, ...filter, body].join(", ")})`;
  }
}

function withVariables(scope: Variables, ...added: Read[]): Variables {
  return new Map([...[...scope].filter(([name]) => !added.some(([other]) => other === name)), ...added]);
}

function spell({ name, isMethod }: Signature, args: readonly string[]): string {
  const [first, second, third] = args;
  if (name === "_?_:_") return `(${first} ? ${second} : ${third})`;
  if (name.startsWith("_[")) return `${first}${name.slice(1, -2)}${second}]`;
  if (/^[_@]/.test(name)) return `(${first} ${name.replace(/[_@]/g, "")} ${second})`;
  if (name.endsWith("_")) return `(${name[0]}(${first}))`;
  return isMethod ? `(${first}).${name}(${args.slice(1).join(", ")})` : `${name}(${args.join(", ")})`;
}
