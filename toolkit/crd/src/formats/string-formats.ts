import { OPENAPI_FORMATS, parseDuration, type StringFormat, uuid } from "@kubewright/cel/shared/formats";
import { byteLength, dnsLabel, dnsSubdomain, parseCIDR, parseIP } from "@kubewright/core-utils";
import { isEmail } from "./email.js";

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false;
  const last = labels.pop() ?? "";
  // A name without dots may have a hyphen only as its second character.
  if (labels.length === 0) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(last);
  return /^\p{L}{2,}$/u.test(last) && labels.every((label) => /^(?!-)[\d\p{S}\p{L}-]+(?<!-)$/u.test(label));
}

function isMac(text: string): boolean {
  const isWellFormed = /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2})+$|^[\da-f]{4}(?:\.[\da-f]{4})+$/i.test(text);
  return isWellFormed && [12, 16, 40].includes(text.replace(/[:.-]/g, "").length);
}

function checksum(digits: string, weigh: (digit: number, index: number) => number): number {
  return [...digits].reduce((sum, digit, index) => sum + weigh(digit === "X" ? 10 : Number(digit), index), 0);
}

function isIsbn10(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, "");
  return /^\d{9}[\dX]$/.test(digits) && checksum(digits, (digit, index) => digit * (index + 1)) % 11 === 0;
}

function isIsbn13(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, "");
  return /^\d{13}$/.test(digits) && checksum(digits, (digit, index) => digit * (index % 2 ? 3 : 1)) % 10 === 0;
}

/** The leading digits that each card network uses, and its lengths. */
const CARD_NETWORKS: readonly (readonly [RegExp, ...number[]])[] = [
  [/^4/, 13, 16],
  [/^(?:5[1-5]|6011|65|35)/, 16],
  [/^(?:3[47]|2131|1800)/, 15],
  [/^3(?:0[0-5]|[68])/, 14],
];

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  const luhn = (digit: number, index: number) =>
    (digits.length - index) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  const isKnown = CARD_NETWORKS.some(([start, ...lengths]) => start.test(digits) && lengths.includes(digits.length));
  return isKnown && checksum(digits, luhn) % 10 === 0;
}

function isRgbColor(text: string): boolean {
  const channels = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(",") ?? [];
  return channels.length === 3 && channels.every((one) => /^\s*(?:0|[1-9]\d*)\s*$/.test(one) && Number(one) <= 255);
}

const isIPv4 = (text: string) => text.includes(".") && parseIP(text, { leadingZeros: true }) !== undefined;
const isIPv6 = (text: string) => text.includes(":") && parseIP(text) !== undefined;
const isCIDR = (text: string) => parseCIDR(text, { leadingZeros: true }) !== undefined;

const FORMATS = new Map<string, StringFormat>(
  Object.entries({
    ...OPENAPI_FORMATS,
    bsonobjectid: { wanted: "24 hexadecimal digits", test: matching(/^[\da-f]{24}$/i) },
    cidr: { wanted: "an address range such as 10.0.0.0/8", test: isCIDR },
    creditcard: { wanted: "a credit card number", test: isCardNumber },
    duration: { wanted: "a duration such as 1h30m", test: (text) => parseDuration(text) !== undefined },
    email: { wanted: "an email address", test: isEmail },
    hexcolor: { wanted: "a colour such as #ff8800", test: matching(/^#?(?:[\da-f]{3}){1,2}$/i) },
    hostname: { wanted: "a host name such as shop.example.com", test: isHostname },
    ipv4: { wanted: "an IPv4 address", test: isIPv4 },
    ipv6: { wanted: "an IPv6 address", test: isIPv6 },
    isbn: { wanted: "an ISBN", test: (text) => isIsbn10(text) || isIsbn13(text) },
    isbn10: { wanted: "an ISBN of 10 digits", test: isIsbn10 },
    isbn13: { wanted: "an ISBN of 13 digits", test: isIsbn13 },
    k8slongname: { wanted: "a lower-case DNS name", test: (text) => dnsSubdomain.test(text), since: 35 },
    k8sshortname: { wanted: "a lower-case DNS label", test: (text) => dnsLabel.test(text), since: 35 },
    mac: { wanted: "a MAC address such as 00:00:5e:00:53:01", test: isMac },
    password: { wanted: "a string", test: () => true },
    rgbcolor: { wanted: "a colour such as rgb(255, 136, 0)", test: isRgbColor },
    ssn: { wanted: "a US social security number", test: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/) },
    uuid3: { wanted: "a UUID of version 3", test: uuid("3") },
    uuid4: { wanted: "a UUID of version 4", test: uuid("4", "[89ab]") },
    uuid5: { wanted: "a UUID of version 5", test: uuid("5", "[89ab]") },
  } satisfies Record<string, StringFormat>),
);

/** The check behind a schema's `format`. The server ignores hyphens in the name, and formats that it does not know. */
export function stringFormat(name: string | undefined, release: number): StringFormat | undefined {
  const format = name === undefined ? undefined : FORMATS.get(name.replaceAll("-", ""));
  return format && release >= (format.since ?? 0) ? format : undefined;
}
