/** zod's string formats, as the server's own where it has one, and as patterns for the rest of their meaning. */
import type { Path } from "@kubewright/core-utils";
import * as z from "zod/v4/core";
import type { Schema } from "../schema.js";
import { inexpressible } from "./inexpressible.js";
import { withPattern } from "./keywords.js";
import { literalPattern, patternOf } from "./pattern.js";

/** The server's format `byte` would refuse the empty string. */
export const BASE64: string = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

// zod's own patterns for these two look ahead. The server's format `hostname` would refuse "my-host".
const EMAIL = String.raw`^([\w'+-]+\.)*[\w'+-]*[\w+-]@([A-Za-z\d][A-Za-z\d-]*\.)+[A-Za-z]{2,}$`;
const HOSTNAME = String.raw`^[A-Za-z\d]([A-Za-z\d-]{0,61}[A-Za-z\d])?(\.[A-Za-z\d]([A-Za-z\d-]{0,61}[A-Za-z\d])?)*\.?$`;

/** Formats whose pattern is the whole of zod's check. */
const ONLY_A_PATTERN = new Set(
  "regex lowercase uppercase nanoid cuid cuid2 ulid xid ksuid time duration e164 mac".split(" "),
);

/** The settings of all formats. */
interface FormatDef {
  readonly format: string;
  readonly pattern?: RegExp | undefined;
  readonly fn?: unknown;
  readonly prefix?: string;
  readonly suffix?: string;
  readonly includes?: string;
  readonly position?: number;
  readonly hostname?: RegExp;
  readonly protocol?: RegExp;
  readonly normalize?: boolean;
  readonly local?: boolean;
  readonly offset?: boolean;
  readonly precision?: number | null;
}

export function withStringFormat(node: Schema, def: FormatDef, path: Path): Schema {
  const [format, ...patterns] = meaningOf(def, path);
  if (format && node.format && node.format !== format) throw inexpressible(path, "two formats", "keep one");
  return patterns.reduce(withPattern, format ? { ...node, format } : node);
}

function meaningOf(def: FormatDef, path: Path): readonly [format: string | undefined, ...patterns: string[]] {
  const own = () => patternOf(def.pattern as RegExp, path);
  if (def.format === "hostname" && def.pattern === z.regexes.hostname)
    return [undefined, HOSTNAME, String.raw`^.{1,253}\.?$`];
  // A format from `z.stringFormat` has a function, whatever its name, and a pattern if it was made from one.
  if (def.fn ? def.pattern : ONLY_A_PATTERN.has(def.format)) return [undefined, own()];
  const meaning = def.fn ? undefined : standardMeaningOf(def, own);
  if (meaning) return meaning;
  throw inexpressible(path, `a check of the format ${def.format} that is code`, "use .regex()");
}

function standardMeaningOf(def: FormatDef, own: () => string): ReturnType<typeof meaningOf> | undefined {
  switch (def.format) {
    case "starts_with":
      return [undefined, `^${literalPattern(def.prefix ?? "")}`];
    case "ends_with":
      return [undefined, `${literalPattern(def.suffix ?? "")}$`];
    case "includes":
      return [undefined, (def.position ? `(?s)^.{${def.position},}` : "") + literalPattern(def.includes ?? "")];
    case "base64":
      return [undefined, BASE64];
    case "base64url":
      return [undefined, String.raw`^([\w-]{4})*([\w-]{2,3})?$`];
    case "email":
      return def.pattern?.source === z.regexes.email.source ? ["email", EMAIL] : [undefined, own()];
    case "url":
      // The server's format takes a bare path too.
      return (def.hostname ?? def.protocol ?? def.normalize) ? undefined : ["uri", "^[A-Za-z][A-Za-z0-9+.-]*:"];
    case "datetime":
      if (def.local || def.precision === -1) return [undefined, own()];
      if (typeof def.precision === "number") return ["date-time", own()];
      return def.offset ? ["date-time"] : ["date-time", "Z$"];
    case "date":
    case "ipv6":
      return [def.format];
    case "uuid":
    case "guid":
      return ["uuid", own()];
    case "ipv4":
      return ["ipv4", own()];
    case "cidrv4":
      return ["cidr", own()];
    case "cidrv6":
      return ["cidr", ":"];
    default:
      return undefined;
  }
}
