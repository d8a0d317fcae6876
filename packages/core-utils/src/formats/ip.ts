export interface IP {
  /** An IPv4 address written as IPv6 (`::ffff:10.0.0.1`) counts as IPv4, as it does for the server. */
  readonly family: "IPv4" | "IPv6";
  readonly value: bigint;
  /** Written as `::ffff:10.0.0.1`. */
  readonly mapped: boolean;
}

export interface CIDR {
  /** The address as written, host bits included. */
  readonly ip: IP;
  readonly prefixLength: number;
}

export interface IPOptions {
  /** Reads `010.0.0.1` as `10.0.0.1`, as the older fields of the API do. */
  readonly leadingZeros?: boolean;
}

function readDecimal(text: string, most: number, options: IPOptions): number | undefined {
  const wellFormed = (options.leadingZeros ? /^\d+$/ : /^(?:0|[1-9]\d*)$/).test(text);
  return wellFormed && Number(text) <= most ? Number(text) : undefined;
}

function readIPv4(text: string, options: IPOptions): number | undefined {
  const parts = text.split(".");
  if (parts.length !== 4) return undefined;
  let value = 0;
  for (const part of parts) {
    const octet = readDecimal(part, 255, options);
    if (octet === undefined) return undefined;
    value = value * 256 + octet;
  }
  return value;
}

function readIPv6(text: string, options: IPOptions): bigint | undefined {
  let hex = text;
  if (text.includes(".")) {
    const cut = text.lastIndexOf(":") + 1;
    const tail = readIPv4(text.slice(cut), options);
    if (tail === undefined) return undefined;
    hex = `${text.slice(0, cut)}${(tail >>> 16).toString(16)}:${(tail & 0xffff).toString(16)}`;
  }
  const [head = [], tail, extra] = hex.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - head.length - (tail?.length ?? 0);
  if (extra || (tail ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...head, ...Array<string>(missing).fill("0"), ...(tail ?? [])];
  const group = options.leadingZeros ? /^0*[\da-f]{1,4}$/i : /^[\da-f]{1,4}$/i;
  if (!groups.every((digits) => group.test(digits))) return undefined;
  return groups.reduce((value, digits) => (value << 16n) | BigInt(`0x${digits}`), 0n);
}

/** Reads an IPv4 or IPv6 address without a zone; undefined for other text. */
export function parseIP(text: string, options: IPOptions = {}): IP | undefined {
  if (!text.includes(":")) {
    const value = readIPv4(text, options);
    return value === undefined ? undefined : { family: "IPv4", value: BigInt(value), mapped: false };
  }
  const value = readIPv6(text, options);
  if (value === undefined) return undefined;
  if (value >> 32n === 0xffffn) return { family: "IPv4", value: value & 0xffffffffn, mapped: true };
  return { family: "IPv6", value, mapped: false };
}

/** The canonical text of an address (RFC 5952 for IPv6). */
export function formatIP({ family, value }: IP): string {
  if (family === "IPv4") return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join(".");
  const groups = Array.from({ length: 8 }, (_, index) => ((value >> BigInt(112 - 16 * index)) & 0xffffn).toString(16));
  for (let length = 8; length >= 2; length--) {
    for (let start = 0; start + length <= 8; start++) {
      if (groups.slice(start, start + length).some((group) => group !== "0")) continue;
      return `${groups.slice(0, start).join(":")}::${groups.slice(start + length).join(":")}`;
    }
  }
  return groups.join(":");
}

/** Whether an address is spelt as `formatIP` would spell it: `::1` is, and `0::1` is not. */
export function isCanonicalIP(text: string): boolean {
  const ip = parseIP(text);
  return ip !== undefined && formatIP(ip) === text;
}

/** Reads `10.0.0.0/8` or `2001:db8::/64`; undefined for other text. */
export function parseCIDR(text: string, options: IPOptions = {}): CIDR | undefined {
  const [address = "", length = "", extra] = text.split("/");
  const ip = parseIP(address, options);
  const prefixLength = readDecimal(length, address.includes(":") ? 128 : 32, options);
  if (!ip || prefixLength === undefined || extra !== undefined) return undefined;
  if (!ip.mapped) return { ip, prefixLength };
  if (prefixLength >= 96) return { ip, prefixLength: prefixLength - 96 };
  return { ip: { family: "IPv6", value: (0xffffn << 32n) | ip.value, mapped: true }, prefixLength };
}

/** The first address of a range. */
export function networkAddress({ ip, prefixLength }: CIDR): IP {
  const hostBits = BigInt((ip.family === "IPv4" ? 32 : 128) - prefixLength);
  return { family: ip.family, value: (ip.value >> hostBits) << hostBits, mapped: false };
}

/** The canonical text of a range, without host bits. */
export function formatCIDR(cidr: CIDR): string {
  return `${formatIP(networkAddress(cidr))}/${cidr.prefixLength}`;
}

/** Whether the address lies in the range. One of the other family never does. */
export function cidrContains(cidr: CIDR, ip: IP): boolean {
  return ip.family === cidr.ip.family && networkAddress({ ...cidr, ip }).value === networkAddress(cidr).value;
}
