import { isDateTime, parseDate } from "./time.js";
import { isRequestUri } from "./url.js";

export interface StringFormat {
  /** Completes "must be …". */
  readonly wanted: string;
  readonly test: (text: string) => boolean;
  /** The first minor release that checks it. */
  readonly since?: number;
}

/** The test for a UUID whose version and variant digits match these patterns. */
export function uuid(version: string, variant = "[\\da-f]"): (text: string) => boolean {
  const hex = (count: number) => `[\\da-f]{${count}}`;
  const pattern = new RegExp(`^${hex(8)}-?${hex(4)}-?${version}${hex(3)}-?${variant}${hex(3)}-?${hex(12)}$`, "i");
  return (text) => pattern.test(text);
}

/** The string formats of OpenAPI that CEL's `format` library has too. */
export const OPENAPI_FORMATS: Readonly<Record<"byte" | "date" | "datetime" | "uri" | "uuid", StringFormat>> = {
  byte: { wanted: "base64 text", test: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text) },
  date: { wanted: "a date such as 2030-01-31", test: (text) => parseDate(text) !== undefined },
  datetime: { wanted: "a time such as 2030-01-31T12:00:00Z", test: isDateTime },
  uri: { wanted: "an absolute URL or path", test: isRequestUri },
  uuid: { wanted: "a UUID", test: uuid("[\\da-f]") },
};
