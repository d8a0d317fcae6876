import type { Macro } from "../syntax/syntax.js";
import { parseSignature, type Signature } from "./signatures.js";
import { named, type Type, UNSETTLED } from "./types.js";

/** The first minor release that takes something in a new expression, and the first that keeps it in a stored one. */
export interface Arrival {
  readonly since: number;
  readonly storedSince: number;
}

/** A release can run a library before it takes it in new expressions, so that a cluster can be rolled back. */
const arrival = (since: number, storedSince = since - 1): Arrival => ({ since, storedSince });

export interface Declaration extends Signature, Arrival {}

export type Declarations = ReadonlyMap<string, readonly Declaration[]>;

const NUMBERS = ["int", "uint", "double"];
const ORDERED = [...NUMBERS, "bool", "string", "bytes", "duration", "timestamp"];
const SIZED = ["bytes", "list<A>", "map<A, B>", "string"];
const CLOCK = ["getHours", "getMinutes", "getSeconds", "getMilliseconds"];
const CALENDAR = ["getFullYear", "getMonth", "getDayOfYear", "getDayOfMonth", "getDate", "getDayOfWeek"];

const conversions = (to: string, from: string[]) => from.map((type) => `${to}(${type}): ${to}`);
const arithmetic = (operator: string, types: string) =>
  types.split(" ").map((type) => `_${operator}_(${type}, ${type}): ${type}`);
const getters = (type: string, result: string, names: string) =>
  names.split(" ").map((name) => `${type} ${name}(): ${result}`);
const comparisons = (type: string) => [
  `${type} isLessThan(${type}): bool`,
  `${type} isGreaterThan(${type}): bool`,
  `${type} compareTo(${type}): int`,
];

// Order counts: a value that has no type yet takes the one that the first fitting overload gives it.
const STANDARD = [
  "_?_:_(bool, A, A): A",
  "!_(bool): bool",
  "_==_(A, A): bool",
  "_!=_(A, A): bool",
  "-_(double): double",
  "-_(int): int",
  ...["<", "<=", ">", ">="].flatMap((operator) => [
    `_${operator}_(bool, bool): bool`,
    ...NUMBERS.flatMap((left) => NUMBERS.map((right) => `_${operator}_(${left}, ${right}): bool`)),
    ...["string", "bytes", "timestamp", "duration"].map((type) => `_${operator}_(${type}, ${type}): bool`),
  ]),
  ...arithmetic("+", "bytes double duration"),
  "_+_(duration, timestamp): timestamp",
  "_+_(timestamp, duration): timestamp",
  ...arithmetic("+", "int list<A> string uint"),
  ...arithmetic("-", "double duration int uint"),
  "_-_(timestamp, duration): timestamp",
  "_-_(timestamp, timestamp): duration",
  ...arithmetic("*", "double int uint"),
  ...arithmetic("/", "double int uint"),
  ...arithmetic("%", "int uint"),
  "_[_](list<A>, int): A",
  "_[_](map<A, B>, A): B",
  "@in(A, list<A>): bool",
  "@in(A, map<A, B>): bool",
  ...SIZED.flatMap((type) => [`size(${type}): int`, `${type} size(): int`]),
  ...["contains", "startsWith", "endsWith", "matches"].map((name) => `string ${name}(string): bool`),
  "matches(string, string): bool",
  "type(A): type<A>",
  "dyn(A): dyn",
  ...conversions("bool", ["bool", "string"]),
  ...conversions("bytes", ["bytes", "string"]),
  ...conversions("double", ["double", "int", "uint", "string"]),
  ...conversions("uint", ["uint", "int", "double", "string"]),
  ...conversions("int", [...NUMBERS, "string", "duration", "timestamp"]),
  ...conversions("string", ["string", ...NUMBERS, "bool", "bytes", "duration", "timestamp"]),
  ...conversions("duration", ["duration", "string", "int"]),
  ...conversions("timestamp", ["timestamp", "string", "int"]),
  ...[...CLOCK, ...CALENDAR].flatMap((name) => [`timestamp ${name}(): int`, `timestamp ${name}(string): int`]),
  ...CLOCK.map((name) => `duration ${name}(): int`),
];

const OPTIONALS = [
  "optional.of(A): optional<A>",
  "optional.ofNonZeroValue(A): optional<A>",
  "optional.none(): optional<A>",
  "optional<A> hasValue(): bool",
  "optional<A> value(): A",
  "optional<A> or(optional<A>): optional<A>",
  "optional<A> orValue(A): A",
  "_[?_](list<A>, int): optional<A>",
  "_[?_](map<A, B>, A): optional<B>",
  ...["_[_]", "_[?_]"].flatMap((name) => [
    `${name}(optional<list<A>>, int): optional<A>`,
    `${name}(optional<map<A, B>>, A): optional<B>`,
  ]),
];

const OPTIONAL_LISTS = [
  "list<A> first(): optional<A>",
  "list<A> last(): optional<A>",
  "optional.unwrap(list<optional<A>>): list<A>",
  "list<optional<A>> unwrapOpt(): list<A>",
];

const STRINGS = [
  "string charAt(int): string",
  ...["indexOf", "lastIndexOf"].flatMap((name) => [`string ${name}(string): int`, `string ${name}(string, int): int`]),
  ...getters("string", "string", "lowerAscii upperAscii trim"),
  "string replace(string, string): string",
  "string replace(string, string, int): string",
  "string split(string): list<string>",
  "string split(string, int): list<string>",
  "string substring(int): string",
  "string substring(int, int): string",
  "string format(list<dyn>): string",
  "strings.quote(string): string",
  "list<string> join(): string",
  "list<string> join(string): string",
  "string find(string): string",
  "string findAll(string): list<string>",
  "string findAll(string, int): list<string>",
];

const LISTS = [
  ...ORDERED.flatMap((type) => [`list<${type}> isSorted(): bool`, ...getters(`list<${type}>`, type, "min max")]),
  ...[...NUMBERS, "duration"].map((type) => `list<${type}> sum(): ${type}`),
  "list<A> indexOf(A): int",
  "list<A> lastIndexOf(A): int",
  ...["contains", "equivalent", "intersects"].map((name) => `sets.${name}(list<A>, list<A>): bool`),
];

const LIST_EXTENSIONS = [
  "list<A> slice(int, int): list<A>",
  "list<list<A>> flatten(): list<A>",
  "list<dyn> flatten(): list<dyn>",
  "list<dyn> flatten(int): list<dyn>",
  "list<A> reverse(): list<A>",
  "list<A> distinct(): list<A>",
  "lists.range(int): list<int>",
  ...ORDERED.map((type) => `list<${type}> sort(): list<${type}>`),
];

const URLS = [
  "url(string): URL",
  "isURL(string): bool",
  ...getters("URL", "string", "getScheme getHost getHostname getPort getEscapedPath"),
  "URL getQuery(): map<string, list<string>>",
];

const NETWORKS = [
  "ip(string): IP",
  "isIP(string): bool",
  "ip.isCanonical(string): bool",
  "string(IP): string",
  "IP family(): int",
  ...getters("IP", "bool", "isUnspecified isLoopback isLinkLocalMulticast isLinkLocalUnicast isGlobalUnicast"),
  "cidr(string): CIDR",
  "isCIDR(string): bool",
  "string(CIDR): string",
  ...["string", "IP"].map((type) => `CIDR containsIP(${type}): bool`),
  ...["string", "CIDR"].map((type) => `CIDR containsCIDR(${type}): bool`),
  "CIDR ip(): IP",
  "CIDR masked(): CIDR",
  "CIDR prefixLength(): int",
];

const QUANTITIES = [
  "quantity(string): Quantity",
  "isQuantity(string): bool",
  "sign(Quantity): int",
  "Quantity isInteger(): bool",
  "Quantity asInteger(): int",
  "Quantity asApproximateFloat(): double",
  ...["add", "sub"].flatMap((name) => [`Quantity ${name}(Quantity): Quantity`, `Quantity ${name}(int): Quantity`]),
  ...comparisons("Quantity"),
];

const SEMVER = [
  "semver(string): Semver",
  "isSemver(string): bool",
  ...getters("Semver", "int", "major minor patch"),
  ...comparisons("Semver"),
];

const LENIENT_SEMVER = ["semver(string, bool): Semver", "isSemver(string, bool): bool"];

export const NAMED_FORMATS = [
  "dns1123Label",
  "dns1123Subdomain",
  "dns1035Label",
  "qualifiedName",
  "dns1123LabelPrefix",
  "dns1123SubdomainPrefix",
  "dns1035LabelPrefix",
  "labelValue",
  "uri",
  "uuid",
  "byte",
  "date",
  "datetime",
] as const;

const FORMATS = [
  "format.named(string): optional<Format>",
  "Format validate(string): optional<list<string>>",
  ...NAMED_FORMATS.map((name) => `format.${name}(): Format`),
];

/** Declared everywhere, but only admission has an `authorizer` to call them on. */
const AUTHORIZATION = [
  "Authorizer path(string): PathCheck",
  "Authorizer group(string): GroupCheck",
  "Authorizer serviceAccount(string, string): Authorizer",
  "GroupCheck resource(string): ResourceCheck",
  ...["subresource", "namespace", "name"].map((name) => `ResourceCheck ${name}(string): ResourceCheck`),
  "PathCheck check(string): Decision",
  "ResourceCheck check(string): Decision",
  ...getters("Decision", "bool", "allowed errored"),
  ...getters("Decision", "string", "reason error"),
];

const SELECTOR_CHECKS = ["field", "label"].map((name) => `ResourceCheck ${name}Selector(string): ResourceCheck`);

function declare(...libraries: [arrival: Arrival, signatures: string[]][]): Declarations {
  const byName = new Map<string, Declaration[]>();
  for (const [arrives, signatures] of libraries) {
    for (const signature of signatures.map(parseSignature)) {
      byName.set(signature.name, [...(byName.get(signature.name) ?? []), { ...signature, ...arrives }]);
    }
  }
  return byName;
}

/** The functions that every Kubernetes expression may call. */
export const FUNCTIONS: Declarations = declare(
  [arrival(0), [STANDARD, OPTIONALS, STRINGS, LISTS, URLS, NETWORKS, QUANTITIES, AUTHORIZATION].flat()],
  [arrival(32), [...FORMATS, ...SELECTOR_CHECKS]],
  [arrival(33, 33), OPTIONAL_LISTS],
  [arrival(34), [...SEMVER, ...LENIENT_SEMVER]],
  [arrival(35), LIST_EXTENSIONS],
);

export const DEVICE_FUNCTIONS: Declarations = declare(
  [arrival(0), SEMVER],
  [arrival(36, 36), ["dyn includes(dyn): bool"]],
);

export const JSON_PATCH_FUNCTIONS: Declarations = declare([arrival(0), ["jsonpatch.escapeKey(string): string"]]);

export function macroArrival({ name, variables }: Macro): Arrival {
  return arrival(name === "sortBy" ? 35 : variables.length === 2 ? 33 : 0);
}

/** Reading a field such as `namespace` by its own name, and not as `__namespace__`. */
export const RESERVED_FIELDS: Arrival = arrival(32);

/** Names that stand for a type, as in `type(self) == string`. */
export const TYPE_NAMES: ReadonlyMap<string, Type> = new Map([
  ..."bool bytes double int uint string null_type type".split(" ").map((name) => [name, named(name)] as const),
  ["list", named("list", UNSETTLED)],
  ["map", named("map", UNSETTLED, UNSETTLED)],
  ["optional_type", named("optional", UNSETTLED)],
  ["google.protobuf.Duration", named("duration")],
  ["google.protobuf.Timestamp", named("timestamp")],
  ["net.IP", named("IP")],
  ["net.CIDR", named("CIDR")],
]);
