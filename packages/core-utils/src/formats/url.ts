import { parseIP } from "./ip.js";

/** The parts of a URL, as they were written. */
export interface UrlParts {
  /** In lower case. */
  readonly scheme: string;
  /** What comes before `@`, if the URL has one there. */
  readonly user: string | undefined;
  /** With its port. */
  readonly host: string;
  readonly path: string;
  readonly query: string;
  readonly fragment: string;
}

const brokenEscape = /%(?![\da-f]{2})/i;
const badUser = /[^-\w.~:!$&'()*+,;=%@]/;
// A host may escape only "%" and the bytes past ASCII; the zone of an IPv6 address may escape more.
const badHost = /[^-\w.~:!$&'()*+,;=[\]<>"%\u0080-\uffff]|%(?!25|[89a-f][\da-f])/i;

function cut(text: string, separator: string): [before: string, after: string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + separator.length)];
}

function isHost(host: string, release: number): boolean {
  // From 1.34 the server is built with a Go that wants an IPv6 address in brackets, and ignores what precedes them.
  if (release >= 34 && host.includes("[")) {
    const literal = host.slice(host.lastIndexOf("["));
    const [address] = cut(literal.slice(1, literal.lastIndexOf("]")), "%25");
    return address.includes(":") && parseIP(address) !== undefined && isHost(literal, 0);
  }
  if (!host.startsWith("[")) return (!host.includes(":") || /:\d*$/.test(host)) && !badHost.test(host);
  const [address, zone] = cut(host, "%25");
  return /\](?::\d*)?$/.test(host) && !badHost.test(address + zone.replace(/%[\da-f]{2}/gi, ""));
}

/**
 * Reads a URL or a relative reference as the server does; undefined for other text. Unlike the WHATWG `URL` it repairs
 * nothing, so `https:host` has no host, and it takes hosts and ports that no network has.
 * Without a minor `release`, it reads as the older servers do.
 */
export function parseUrl(text: string, release = 0): UrlParts | undefined {
  const [reference, fragment] = cut(text, "#");
  if (/[^ -~\u0080-\uffff]/.test(reference) || brokenEscape.test(fragment)) return undefined;
  const [prefix = "", scheme = ""] = /^([a-z][a-z\d+.-]*):/i.exec(reference) ?? [];
  const [rest, query] = cut(reference.slice(prefix.length), "?");
  const parts = { scheme: scheme.toLowerCase(), user: undefined, host: "", path: "", query, fragment };
  if (scheme !== "" && !rest.startsWith("/")) return parts;
  if (cut(rest, "/")[0].includes(":")) return undefined;

  const hasAuthority = rest.startsWith("//") && (scheme !== "" || !rest.startsWith("///"));
  const authority = hasAuthority ? cut(rest.slice(2), "/")[0] : "";
  const path = hasAuthority ? rest.slice(2 + authority.length) : rest;
  const at = authority.lastIndexOf("@");
  const user = at < 0 ? undefined : authority.slice(0, at);
  const host = authority.slice(at + 1);
  if (user !== undefined && (badUser.test(user) || brokenEscape.test(user))) return undefined;
  return isHost(host, release) && !brokenEscape.test(path) ? { ...parts, user, host, path } : undefined;
}
